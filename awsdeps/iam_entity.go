package awsdeps

import (
	"context"
	"slices"

	"github.com/aws/aws-sdk-go-v2/aws"
	iamtypes "github.com/aws/aws-sdk-go-v2/service/iam/types"

	"replaceguard/internal/awsterms"
)

// entityList is one IAM call that lists things of one holder type that a role or user has, such as inline policies.
type entityList struct {
	action     Action
	holderType HolderType
	// fetch reads one page. It leaves the Type of each holder unset.
	fetch func(ctx context.Context, api *iamAPI, e awsterms.IAMEntity, marker *string) ([]Holder, *string, error)
}

// all reads every page.
func (l entityList) all(ctx context.Context, c *Client, e awsterms.IAMEntity) ([]Holder, error) {
	return list(l.action, func(marker *string) ([]Holder, *string, error) { return l.fetch(ctx, &c.iam, e, marker) })
}

// entityHolders is the body of the Lookups for roles and for users. It skips the lists that an id's Hint ignores.
func (c *Client) entityHolders(ctx context.Context, typ HolderType, lists []entityList, names []string, found *usageSet) {
	c.lookUpEachByName(ctx, names, found, func(name string) error {
		wanted := slices.DeleteFunc(slices.Clone(lists), func(l entityList) bool {
			return slices.Contains(found.hints[name].IgnoredTypes, l.holderType)
		})
		return forAll(wanted, func(l entityList) error {
			holders, err := l.all(ctx, c, awsterms.IAMEntity{Type: string(typ), Name: name})
			for _, holder := range holders {
				holder.Type = l.holderType
				found.addHolder(name, holder)
			}
			found.addGap([]string{name}, HoldersUnseen, ignoreNotFound(err))
			return err
		})
	})
}

func attachedPolicy(e awsterms.IAMEntity, policy iamtypes.AttachedPolicy) Holder {
	arn := aws.ToString(policy.PolicyArn)
	return Holder{ID: arn, Name: aws.ToString(policy.PolicyName), Keys: []string{e.PartKey(arn), e.PolicyListKey(arn)}}
}

func inlinePolicy(e awsterms.IAMEntity, name string) Holder {
	return Holder{ID: name, Name: name, Keys: []string{e.PartKey(name)}}
}
