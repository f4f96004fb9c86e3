package awsdeps

import (
	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/iam"
)

type iamAPI struct {
	GetAccountSummary              operation[iam.GetAccountSummaryInput, iam.GetAccountSummaryOutput, iam.Options]
	GetLoginProfile                operation[iam.GetLoginProfileInput, iam.GetLoginProfileOutput, iam.Options]
	GetRolePolicy                  operation[iam.GetRolePolicyInput, iam.GetRolePolicyOutput, iam.Options]
	GetUserPolicy                  operation[iam.GetUserPolicyInput, iam.GetUserPolicyOutput, iam.Options]
	ListAccessKeys                 operation[iam.ListAccessKeysInput, iam.ListAccessKeysOutput, iam.Options]
	ListAttachedRolePolicies       operation[iam.ListAttachedRolePoliciesInput, iam.ListAttachedRolePoliciesOutput, iam.Options]
	ListAttachedUserPolicies       operation[iam.ListAttachedUserPoliciesInput, iam.ListAttachedUserPoliciesOutput, iam.Options]
	ListEntitiesForPolicy          operation[iam.ListEntitiesForPolicyInput, iam.ListEntitiesForPolicyOutput, iam.Options]
	ListInstanceProfiles           operation[iam.ListInstanceProfilesInput, iam.ListInstanceProfilesOutput, iam.Options]
	ListMFADevices                 operation[iam.ListMFADevicesInput, iam.ListMFADevicesOutput, iam.Options]
	ListPolicies                   operation[iam.ListPoliciesInput, iam.ListPoliciesOutput, iam.Options]
	ListRolePolicies               operation[iam.ListRolePoliciesInput, iam.ListRolePoliciesOutput, iam.Options]
	ListRoles                      operation[iam.ListRolesInput, iam.ListRolesOutput, iam.Options]
	ListSSHPublicKeys              operation[iam.ListSSHPublicKeysInput, iam.ListSSHPublicKeysOutput, iam.Options]
	ListServiceSpecificCredentials operation[iam.ListServiceSpecificCredentialsInput, iam.ListServiceSpecificCredentialsOutput, iam.Options]
	ListSigningCertificates        operation[iam.ListSigningCertificatesInput, iam.ListSigningCertificatesOutput, iam.Options]
	ListUserPolicies               operation[iam.ListUserPoliciesInput, iam.ListUserPoliciesOutput, iam.Options]
}

func newIAMAPI(config aws.Config, settings Settings) iamAPI {
	client := iam.NewFromConfig(config, func(o *iam.Options) {
		settings.setEndpoint(&o.BaseEndpoint, &o.EndpointOptions.UseFIPSEndpoint, "iam")
		o.APIOptions = append(o.APIOptions, limitConcurrency(fanOut))
	})
	return iamAPI{
		client.GetAccountSummary,
		client.GetLoginProfile,
		client.GetRolePolicy,
		client.GetUserPolicy,
		client.ListAccessKeys,
		client.ListAttachedRolePolicies,
		client.ListAttachedUserPolicies,
		client.ListEntitiesForPolicy,
		client.ListInstanceProfiles,
		client.ListMFADevices,
		client.ListPolicies,
		client.ListRolePolicies,
		client.ListRoles,
		client.ListSSHPublicKeys,
		client.ListServiceSpecificCredentials,
		client.ListSigningCertificates,
		client.ListUserPolicies,
	}
}

const iamPageSize = 1000

// nextMarker returns IAM's marker for the next page, or nil on the last page, even if that page has a marker.
func nextMarker(truncated bool, marker *string) *string {
	switch {
	case !truncated:
		return nil
	case aws.ToString(marker) == "":
		return missingMarker
	}
	return marker
}
