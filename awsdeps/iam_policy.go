package awsdeps

import (
	"context"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/iam"

	"replaceguard/internal/awsterms"
)

var listPolicyEntities = addedAction("iam:ListEntitiesForPolicy")

// policyHolders is the Lookup for IAM policy ARNs. It finds the roles, users and groups that have the policy attached
// or use it as their permissions boundary.
func policyHolders(ctx context.Context, c *Client, arns []string, found *usageSet) {
	found.lookUpEach(arns, "", func(policy string) error {
		hold := func(typ HolderType, name *string) {
			e := awsterms.IAMEntity{Type: string(typ), Name: aws.ToString(name)}
			found.addHolder(policy, Holder{
				Type: typ, ID: e.Name, Name: e.Name, Keys: []string{e.PartKey(policy), e.PolicyListKey(policy), e.Key()},
			})
		}
		return eachPage(listPolicyEntities, func(token *string) (*string, error) {
			page, err := c.iam.ListEntitiesForPolicy(ctx, &iam.ListEntitiesForPolicyInput{
				PolicyArn: &policy, MaxItems: aws.Int32(iamPageSize), Marker: token,
			})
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
