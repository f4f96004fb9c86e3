package awsdeps

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/ecr"
	"github.com/aws/aws-sdk-go-v2/service/iam"
	iamtypes "github.com/aws/aws-sdk-go-v2/service/iam/types"
	"github.com/aws/aws-sdk-go-v2/service/s3"
	"github.com/aws/aws-sdk-go-v2/service/secretsmanager"

	"replaceguard/internal/awsterms"
	"replaceguard/internal/parallel"
)

var (
	listRoles            = addedAction("iam:ListRoles")
	listPolicies         = addedAction("iam:ListPolicies")
	listProfiles         = addedAction("iam:ListInstanceProfiles")
	describeRepositories = addedAction("ecr:DescribeRepositories")
)

// This file has the probes for keys that are only a name.

// probeNames makes a probe for names in lower case, out of a function that lists the whole region.
func probeNames(listAll Census) probe {
	return func(ctx context.Context, c *Client, questions []*awsterms.Question) (objects []awsterms.Object) {
		listed, err := listAll(ctx, c, nil)
		failAll(questions, err)
		for _, each := range listed {
			objects = append(objects, awsterms.Object{ID: each.ID, Parts: []string{strings.ToLower(each.Claim)}})
		}
		return objects
	}
}

// probeListing reads every page of one list. page calls add with the name and the id of each object that it finds.
func probeListing(action Action, questions []*awsterms.Question, page func(token *string, add func(name string, id *string)) (*string, error)) []awsterms.Object {
	listed := map[string]awsterms.Object{}
	err := eachPage(action, func(token *string) (*string, error) {
		return page(token, func(name string, id *string) { listed[name] = awsterms.Object{ID: aws.ToString(id)} })
	})
	return answerByName(questions, listed, err)
}

// probeLogGroups takes log group names.
func probeLogGroups(ctx context.Context, c *Client, questions []*awsterms.Question) []awsterms.Object {
	var objects collector[awsterms.Object]
	parallel.Each(2*fanOut, slices.Collect(slices.Chunk(questions, logGroupsPerCall)), func(batch []*awsterms.Question) {
		var names []string
		for _, q := range batch {
			names = append(names, q.Name())
		}
		groups, err := c.describeLogGroups(ctx, names)
		listed := map[string]awsterms.Object{}
		for _, group := range groups {
			name := aws.ToString(group.LogGroupName)
			listed[name] = awsterms.Object{ID: name}
		}
		objects.add(answerByName(batch, listed, err)...)
	})
	return objects.items
}

func lower(name *string) string { return strings.ToLower(aws.ToString(name)) }

// probeRoles takes role names in lower case. A name is taken whatever its path, so IAM's probes list the account.
func probeRoles(ctx context.Context, c *Client, questions []*awsterms.Question) []awsterms.Object {
	return probeListing(listRoles, questions, func(token *string, add func(string, *string)) (*string, error) {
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

// probePolicies takes policy names in lower case. AWS's own policies take no name.
func probePolicies(ctx context.Context, c *Client, questions []*awsterms.Question) []awsterms.Object {
	return probeListing(listPolicies, questions, func(token *string, add func(string, *string)) (*string, error) {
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

// probeInstanceProfiles takes instance profile names in lower case.
func probeInstanceProfiles(ctx context.Context, c *Client, questions []*awsterms.Question) []awsterms.Object {
	return probeListing(listProfiles, questions, func(token *string, add func(string, *string)) (*string, error) {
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

// probeRepositories lists the registry, because asking by name fails the whole call for one that is missing.
func probeRepositories(ctx context.Context, c *Client, questions []*awsterms.Question) []awsterms.Object {
	const pageSize = 1000
	return probeListing(describeRepositories, questions, func(token *string, add func(string, *string)) (*string, error) {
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

// probeSecrets takes secret names. It reads no value.
func probeSecrets(ctx context.Context, c *Client, questions []*awsterms.Question) []awsterms.Object {
	return askEach(questions, func(name string) (*awsterms.Object, error) {
		secret, err := c.secrets.DescribeSecret(ctx, &secretsmanager.DescribeSecretInput{SecretId: &name})
		// AWS can take the end of a name for the suffix of another's ARN.
		if err != nil || aws.ToString(secret.Name) != name {
			return nil, failed(describeSecret, err)
		}
		object := &awsterms.Object{ID: aws.ToString(secret.ARN), Deleted: secret.DeletedDate != nil}
		if object.Deleted && time.Since(*secret.DeletedDate).Abs() < forcedDeleteTakes {
			object.Doubt = "it was deleted in the last ten minutes; if it was deleted by force, its name will soon be free"
		}
		return object, nil
	})
}

// forcedDeleteTakes is a generous bound. AWS documents only "a short delay" until a force-deleted secret is gone.
const forcedDeleteTakes = 10 * time.Minute

// probeBuckets takes bucket names, which all accounts share.
func probeBuckets(ctx context.Context, c *Client, questions []*awsterms.Question) []awsterms.Object {
	return askEach(questions, func(name string) (*awsterms.Object, error) {
		_, err := c.s3.GetBucketVersioning(ctx, &s3.GetBucketVersioningInput{Bucket: &name})
		switch home := bucketRegion(err); {
		case err == nil:
			return &awsterms.Object{ID: name}, nil
		case errorCode(err) == "PermanentRedirect", !isNotFound(err) && home != "" && home != c.Region:
			return &awsterms.Object{}, nil
		case isDenial(errorCode(err)):
			doubt := "S3 denied " + string(getVersioning) + ", as it does for another account's bucket. " +
				"It does so for a free name too if a policy denies the action, so allow that action for these credentials"
			return &awsterms.Object{Doubt: doubt}, nil
		}
		return nil, failed(getVersioning, err)
	})
}
