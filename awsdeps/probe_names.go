package awsdeps

import (
	"context"
	"slices"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/cloudwatchlogs"
	"github.com/aws/aws-sdk-go-v2/service/ecr"
	"github.com/aws/aws-sdk-go-v2/service/iam"
	iamtypes "github.com/aws/aws-sdk-go-v2/service/iam/types"
	"github.com/aws/aws-sdk-go-v2/service/s3"
	"github.com/aws/aws-sdk-go-v2/service/secretsmanager"

	"replaceguard/internal/awsterms"
	"replaceguard/internal/parallel"
)

var (
	describeLogGroups    = addedAction("logs:DescribeLogGroups")
	listRoles            = addedAction("iam:ListRoles")
	listPolicies         = addedAction("iam:ListPolicies")
	listProfiles         = addedAction("iam:ListInstanceProfiles")
	describeRepositories = addedAction("ecr:DescribeRepositories")
	describeSecret       = addedAction("secretsmanager:DescribeSecret")
)

// probeListing answers from every page of one list. page adds what it finds by name.
func probeListing(action Action, questions []*awsterms.Question, page func(token *string, add func(name string, id *string)) (*string, error)) {
	existing := map[string]*awsterms.Existing{}
	err := eachPage(action, func(token *string) (*string, error) {
		return page(token, func(name string, id *string) { existing[name] = &awsterms.Existing{ID: aws.ToString(id)} })
	})
	answer(questions, existing, err)
}

// ProbeLogGroups is the Probe for log group names.
func ProbeLogGroups(ctx context.Context, c *Client, questions []*awsterms.Question) {
	const namesInOneCall = 50
	parallel.Each(2*fanOut, slices.Collect(slices.Chunk(questions, namesInOneCall)), func(batch []*awsterms.Question) {
		input := &cloudwatchlogs.DescribeLogGroupsInput{Limit: aws.Int32(namesInOneCall)}
		for _, q := range batch {
			input.LogGroupIdentifiers = append(input.LogGroupIdentifiers, q.Name())
		}
		probeListing(describeLogGroups, batch, func(token *string, add func(string, *string)) (*string, error) {
			input.NextToken = token
			page, err := c.logs.DescribeLogGroups(ctx, input)
			if err != nil {
				return nil, err
			}
			for _, group := range page.LogGroups {
				add(aws.ToString(group.LogGroupName), group.LogGroupName)
			}
			return page.NextToken, nil
		})
	})
}

func lower(name *string) string { return strings.ToLower(aws.ToString(name)) }

// ProbeRoles is the Probe for role names in lower case. A name is taken whatever its path, so IAM's probes list the account.
func ProbeRoles(ctx context.Context, c *Client, questions []*awsterms.Question) {
	probeListing(listRoles, questions, func(token *string, add func(string, *string)) (*string, error) {
		page, err := c.iam.ListRoles(ctx, &iam.ListRolesInput{MaxItems: aws.Int32(iamPageSize), Marker: token})
		if err != nil {
			return nil, err
		}
		for _, role := range page.Roles {
			add(lower(role.RoleName), role.RoleName)
		}
		return nextMarker(page.IsTruncated, page.Marker), nil
	})
}

// ProbePolicies is the Probe for policy names in lower case. AWS's own policies take no name.
func ProbePolicies(ctx context.Context, c *Client, questions []*awsterms.Question) {
	probeListing(listPolicies, questions, func(token *string, add func(string, *string)) (*string, error) {
		page, err := c.iam.ListPolicies(ctx, &iam.ListPoliciesInput{Scope: iamtypes.PolicyScopeTypeLocal, MaxItems: aws.Int32(iamPageSize), Marker: token})
		if err != nil {
			return nil, err
		}
		for _, policy := range page.Policies {
			add(lower(policy.PolicyName), policy.Arn)
		}
		return nextMarker(page.IsTruncated, page.Marker), nil
	})
}

// ProbeInstanceProfiles is the Probe for instance profile names in lower case.
func ProbeInstanceProfiles(ctx context.Context, c *Client, questions []*awsterms.Question) {
	probeListing(listProfiles, questions, func(token *string, add func(string, *string)) (*string, error) {
		page, err := c.iam.ListInstanceProfiles(ctx, &iam.ListInstanceProfilesInput{MaxItems: aws.Int32(iamPageSize), Marker: token})
		if err != nil {
			return nil, err
		}
		for _, profile := range page.InstanceProfiles {
			add(lower(profile.InstanceProfileName), profile.InstanceProfileName)
		}
		return nextMarker(page.IsTruncated, page.Marker), nil
	})
}

// ProbeRepositories lists the registry, because asking by name fails the whole call for one that is missing.
func ProbeRepositories(ctx context.Context, c *Client, questions []*awsterms.Question) {
	const pageSize = 1000
	probeListing(describeRepositories, questions, func(token *string, add func(string, *string)) (*string, error) {
		page, err := c.ecr.DescribeRepositories(ctx, &ecr.DescribeRepositoriesInput{MaxResults: aws.Int32(pageSize), NextToken: token})
		if err != nil {
			return nil, err
		}
		for _, repository := range page.Repositories {
			add(aws.ToString(repository.RepositoryName), repository.RepositoryName)
		}
		return page.NextToken, nil
	})
}

// ProbeSecrets is the Probe for secret names. It reads no value.
func ProbeSecrets(ctx context.Context, c *Client, questions []*awsterms.Question) {
	askEach(questions, func(name string) (*awsterms.Existing, error) {
		secret, err := c.secrets.DescribeSecret(ctx, &secretsmanager.DescribeSecretInput{SecretId: &name})
		// AWS can take the end of a name for the suffix of another's ARN.
		if err != nil || aws.ToString(secret.Name) != name {
			return nil, failed(describeSecret, err)
		}
		return &awsterms.Existing{ID: aws.ToString(secret.ARN), Deleted: secret.DeletedDate != nil}, nil
	})
}

// ProbeBuckets is the Probe for bucket names, which all accounts share.
func ProbeBuckets(ctx context.Context, c *Client, questions []*awsterms.Question) {
	askEach(questions, func(name string) (*awsterms.Existing, error) {
		_, err := c.s3.GetBucketVersioning(ctx, &s3.GetBucketVersioningInput{Bucket: &name})
		switch home := bucketRegion(err); {
		case err == nil:
			return &awsterms.Existing{ID: name}, nil
		case errorCode(err) == "PermanentRedirect", !isNotFound(err) && home != "" && home != c.Region:
			return &awsterms.Existing{}, nil
		case isDenial(errorCode(err)):
			return &awsterms.Existing{Doubt: "S3 denied " + string(getVersioning) + ", as it does for another account's bucket, and as a policy can for any name"}, nil
		}
		return nil, failed(getVersioning, err)
	})
}
