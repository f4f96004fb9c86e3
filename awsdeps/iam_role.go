package awsdeps

import (
	"context"
	"slices"

	"replaceguard/internal/awsterms"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/iam"
	iamtypes "github.com/aws/aws-sdk-go-v2/service/iam/types"
)

// entityList is one call that lists what a role or user has.
type entityList struct {
	action Action
	sort   HolderType
	fetch  func(ctx context.Context, api *iamReads, e awsterms.Entity, marker *string) (holders []Holder, next *string, err error)
}

var roleLists = []entityList{
	{alsoReads("iam:ListAttachedRolePolicies"), awsterms.AttachedPolicy, func(ctx context.Context, api *iamReads, e awsterms.Entity, marker *string) ([]Holder, *string, error) {
		page, err := api.ListAttachedRolePolicies(ctx, &iam.ListAttachedRolePoliciesInput{RoleName: &e.Name, Marker: marker})
		if err != nil {
			return nil, nil, err
		}
		return holdersOf(page.AttachedPolicies, func(p iamtypes.AttachedPolicy) Holder { return attachedPolicy(e, p) }), nextMarker(page.IsTruncated, page.Marker), nil
	}},
	{alsoReads("iam:ListRolePolicies"), awsterms.InlinePolicy, func(ctx context.Context, api *iamReads, e awsterms.Entity, marker *string) ([]Holder, *string, error) {
		page, err := api.ListRolePolicies(ctx, &iam.ListRolePoliciesInput{RoleName: &e.Name, Marker: marker})
		if err != nil {
			return nil, nil, err
		}
		return holdersOf(page.PolicyNames, func(p string) Holder { return inlinePolicy(e, p) }), nextMarker(page.IsTruncated, page.Marker), nil
	}},
}

// roleHolders is the Lookup for IAM role names. It leaves out instance profiles, which a provider always takes the role from.
func roleHolders(ctx context.Context, c *Client, names []string, found *findings) {
	c.entityHolders(ctx, awsterms.IAMRole, roleLists, names, found)
}

func (c *Client) entityHolders(ctx context.Context, typ HolderType, lists []entityList, names []string, found *findings) {
	c.eachByName(ctx, names, found, func(name string) error {
		wanted := slices.DeleteFunc(slices.Clone(lists), func(l entityList) bool { return slices.Contains(found.hints[name].Cleared, l.sort) })
		return forAll(wanted, func(l entityList) error {
			holders, err := list(l.action, func(marker *string) ([]Holder, *string, error) {
				return l.fetch(ctx, &c.iam, awsterms.Entity{Type: string(typ), Name: name}, marker)
			})
			for _, holder := range holders {
				holder.Type = l.sort
				found.hold(name, holder)
			}
			found.miss([]string{name}, HoldersUnseen, unlessVanished(err))
			return err
		})
	})
}

func holdersOf[T any](items []T, holder func(T) Holder) (holders []Holder) {
	for _, item := range items {
		holders = append(holders, holder(item))
	}
	return holders
}

func attachedPolicy(e awsterms.Entity, policy iamtypes.AttachedPolicy) Holder {
	arn := aws.ToString(policy.PolicyArn)
	return Holder{ID: arn, Name: aws.ToString(policy.PolicyName), Keys: []string{e.Attached(arn), e.Listed(arn)}}
}

func inlinePolicy(e awsterms.Entity, name string) Holder {
	return Holder{ID: name, Name: name, Keys: []string{e.Attached(name)}}
}
