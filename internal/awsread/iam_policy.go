package awsread

import (
	"context"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/iam"
)

var listPolicyEntities = alsoReads("iam:ListEntitiesForPolicy")

const iamPageSize = 1000

// Entity is a role, user or group. It makes the Keys of what is attached to one.
type Entity struct {
	Type HolderType
	Name string
}

// Key stands for the entity itself.
func (e Entity) Key() string { return string(e.Type) + ":" + e.Name }

// Attached stands for the attachment of a managed policy, or for a part that has only a name.
func (e Entity) Attached(part string) string { return e.Key() + " " + part }

// Listed stands for the place of a managed policy in a list that claims to be the entity's whole.
func (e Entity) Listed(policy string) string { return e.Attached("lists " + policy) }

// nextMarker ignores a marker on the last page.
func nextMarker(truncated bool, marker *string) *string {
	if !truncated {
		return nil
	}
	return marker
}

// PolicyHolders is the Lookup for IAM policy ARNs. The list includes those that have it as their permissions boundary.
func PolicyHolders(ctx context.Context, c *Client, arns []string, found *Findings) {
	found.settleEach(arns, "", func(policy string) error {
		hold := func(typ HolderType, name *string) {
			e := Entity{typ, aws.ToString(name)}
			found.hold(policy, Holder{Type: typ, ID: e.Name, Name: e.Name, Keys: []string{e.Attached(policy), e.Listed(policy), e.Key()}})
		}
		return pages(listPolicyEntities, func(token *string) (*string, error) {
			page, err := c.iam.ListEntitiesForPolicy(ctx, &iam.ListEntitiesForPolicyInput{PolicyArn: &policy, MaxItems: aws.Int32(iamPageSize), Marker: token})
			if err != nil {
				return nil, err
			}
			for _, role := range page.PolicyRoles {
				hold(IAMRole, role.RoleName)
			}
			for _, user := range page.PolicyUsers {
				hold(IAMUser, user.UserName)
			}
			for _, group := range page.PolicyGroups {
				hold(IAMGroup, group.GroupName)
			}
			return nextMarker(page.IsTruncated, page.Marker), nil
		})
	})
}
