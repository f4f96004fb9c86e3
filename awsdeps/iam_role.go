package awsdeps

import (
	"context"
	"slices"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/iam"
	iamtypes "github.com/aws/aws-sdk-go-v2/service/iam/types"

	"replaceguard/internal/awsterms"
)

// entityList is one call that lists what a role or user has.
type entityList struct {
	action     Action
	holderType HolderType
	fetch      func(ctx context.Context, api *iamAPI, e awsterms.IAMEntity, marker *string) (holders []Holder, next *string, err error)
}

var roleLists = []entityList{
	{addedAction("iam:ListAttachedRolePolicies"), awsterms.AttachedPolicy, func(ctx context.Context, api *iamAPI, e awsterms.IAMEntity, marker *string) ([]Holder, *string, error) {
		page, err := api.ListAttachedRolePolicies(ctx, &iam.ListAttachedRolePoliciesInput{RoleName: &e.Name, Marker: marker})
		if err != nil {
			return nil, nil, err
		}
		return holdersOf(page.AttachedPolicies, func(p iamtypes.AttachedPolicy) Holder { return attachedPolicy(e, p) }), nextMarker(page.IsTruncated, page.Marker), nil
	}},
	{addedAction("iam:ListRolePolicies"), awsterms.InlinePolicy, func(ctx context.Context, api *iamAPI, e awsterms.IAMEntity, marker *string) ([]Holder, *string, error) {
		page, err := api.ListRolePolicies(ctx, &iam.ListRolePoliciesInput{RoleName: &e.Name, Marker: marker})
		if err != nil {
			return nil, nil, err
		}
		return holdersOf(page.PolicyNames, func(p string) Holder { return inlinePolicy(e, p) }), nextMarker(page.IsTruncated, page.Marker), nil
	}},
}

// roleHolders is the Lookup for IAM role names. It leaves out instance profiles, which a provider always takes the role from.
func roleHolders(ctx context.Context, c *Client, names []string, found *usageSet) {
	c.entityHolders(ctx, awsterms.IAMRole, roleLists, names, found)
}

func (c *Client) entityHolders(ctx context.Context, typ HolderType, lists []entityList, names []string, found *usageSet) {
	c.lookUpEachByName(ctx, names, found, func(name string) error {
		wanted := slices.DeleteFunc(slices.Clone(lists), func(l entityList) bool { return slices.Contains(found.hints[name].IgnoredTypes, l.holderType) })
		return forAll(wanted, func(l entityList) error {
			holders, err := list(l.action, func(marker *string) ([]Holder, *string, error) {
				return l.fetch(ctx, &c.iam, awsterms.IAMEntity{Type: string(typ), Name: name}, marker)
			})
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
