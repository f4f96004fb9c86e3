package awsdeps

import (
	"context"
	"net/url"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/iam"

	"replaceguard/internal/awsterms"
)

// attachedPolicies returns the lister of the ARNs of the policies that are attached to a role or a user.
func attachedPolicies(attached entityList) lister {
	return forEachListing(func(ctx context.Context, c *Client, name string) (items []awsterms.Item, err error) {
		policies, err := attached.all(ctx, c, awsterms.IAMEntity{Name: name})
		for _, policy := range policies {
			items = append(items, itemsOfOne(policy.ID)...)
		}
		return items, err
	})
}

// documentReader returns one inline policy of a role or a user, percent-encoded as IAM sends it.
type documentReader func(ctx context.Context, c *Client, entity, policy string) (string, error)

// inlinePolicies returns the lister of the inline policies of a role or a user. No call of IAM gives the size of a
// policy, so the lister reads each document, and keeps only its length.
func inlinePolicies(names entityList, read documentReader) lister {
	return forEachListing(func(ctx context.Context, c *Client, entity string) ([]awsterms.Item, error) {
		policies, err := names.all(ctx, c, awsterms.IAMEntity{Name: entity})
		if err != nil {
			return nil, err
		}
		var items collector[awsterms.Item]
		err = forAll(policies, func(policy Holder) error {
			encoded, err := read(ctx, c, entity, policy.ID)
			if err != nil {
				// A running update can delete a policy between the two calls.
				return ignoreNotFound(err)
			}
			document, err := url.PathUnescape(encoded)
			items.add(awsterms.Item{Key: policy.ID, Size: awsterms.PolicySize(document)})
			return err
		})
		return items.items, err
	})
}

var (
	readRolePolicy = addedAction("iam:GetRolePolicy")
	readUserPolicy = addedAction("iam:GetUserPolicy")
)

func getRolePolicy(ctx context.Context, c *Client, role, policy string) (string, error) {
	reply, err := c.iam.GetRolePolicy(ctx, &iam.GetRolePolicyInput{RoleName: &role, PolicyName: &policy})
	if err != nil {
		return "", failed(readRolePolicy, err)
	}
	return aws.ToString(reply.PolicyDocument), nil
}

func getUserPolicy(ctx context.Context, c *Client, user, policy string) (string, error) {
	reply, err := c.iam.GetUserPolicy(ctx, &iam.GetUserPolicyInput{UserName: &user, PolicyName: &policy})
	if err != nil {
		return "", failed(readUserPolicy, err)
	}
	return aws.ToString(reply.PolicyDocument), nil
}
