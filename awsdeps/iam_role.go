package awsdeps

import (
	"context"

	"github.com/aws/aws-sdk-go-v2/service/iam"
	iamtypes "github.com/aws/aws-sdk-go-v2/service/iam/types"

	"replaceguard/internal/awsterms"
)

var (
	attachedToRole = entityList{addedAction("iam:ListAttachedRolePolicies"), awsterms.AttachedPolicy, listAttachedRolePolicies}
	inlineInRole   = entityList{addedAction("iam:ListRolePolicies"), awsterms.InlinePolicy, listRolePolicies}
	roleLists      = []entityList{attachedToRole, inlineInRole}
)

// roleHolders is the Lookup for IAM role names. Instance profiles are not holders, because the provider always
// removes a role from its instance profiles before it deletes the role.
func roleHolders(ctx context.Context, c *Client, names []string, found *usageSet) {
	c.entityHolders(ctx, awsterms.IAMRole, roleLists, names, found)
}

func listAttachedRolePolicies(
	ctx context.Context, api *iamAPI, e awsterms.IAMEntity, marker *string,
) ([]Holder, *string, error) {
	page, err := api.ListAttachedRolePolicies(ctx, &iam.ListAttachedRolePoliciesInput{RoleName: &e.Name, Marker: marker})
	if err != nil {
		return nil, nil, err
	}
	holders := holdersOf(page.AttachedPolicies, func(p iamtypes.AttachedPolicy) Holder { return attachedPolicy(e, p) })
	return holders, nextMarker(page.IsTruncated, page.Marker), nil
}

func listRolePolicies(ctx context.Context, api *iamAPI, e awsterms.IAMEntity, marker *string) ([]Holder, *string, error) {
	page, err := api.ListRolePolicies(ctx, &iam.ListRolePoliciesInput{RoleName: &e.Name, Marker: marker})
	if err != nil {
		return nil, nil, err
	}
	holders := holdersOf(page.PolicyNames, func(p string) Holder { return inlinePolicy(e, p) })
	return holders, nextMarker(page.IsTruncated, page.Marker), nil
}
