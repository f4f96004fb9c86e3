package awsdeps

import (
	"context"

	"replaceguard/internal/awsterms"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/iam"
)

var listPolicyEntities = alsoReads("iam:ListEntitiesForPolicy")

const iamPageSize = 1000

// nextMarker ignores a marker on the last page.
func nextMarker(truncated bool, marker *string) *string {
	if !truncated {
		return nil
	}
	return marker
}

// policyHolders is the Lookup for IAM policy ARNs. The list includes those that have it as their permissions boundary.
func policyHolders(ctx context.Context, c *Client, arns []string, found *findings) {
	found.settleEach(arns, "", func(policy string) error {
		hold := func(typ HolderType, name *string) {
			e := awsterms.Entity{Type: string(typ), Name: aws.ToString(name)}
			found.hold(policy, Holder{Type: typ, ID: e.Name, Name: e.Name, Keys: []string{e.Attached(policy), e.Listed(policy), e.Key()}})
		}
		return pages(listPolicyEntities, func(token *string) (*string, error) {
			page, err := c.iam.ListEntitiesForPolicy(ctx, &iam.ListEntitiesForPolicyInput{PolicyArn: &policy, MaxItems: aws.Int32(iamPageSize), Marker: token})
			if err != nil {
				return nil, err
			}
			for _, role := range page.PolicyRoles {
				hold(awsterms.IAMRole, role.RoleName)
			}
			for _, user := range page.PolicyUsers {
				hold(awsterms.IAMUser, user.UserName)
			}
			for _, group := range page.PolicyGroups {
				hold(awsterms.IAMGroup, group.GroupName)
			}
			return nextMarker(page.IsTruncated, page.Marker), nil
		})
	})
}
