package awsread

import (
	"context"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/iam"
	iamtypes "github.com/aws/aws-sdk-go-v2/service/iam/types"
)

// Password is the part of a user that its login profile is. No policy can have this name.
const Password = "console password"

var userLists = []entityList{
	{alsoReads("iam:ListAttachedUserPolicies"), AttachedPolicy, func(ctx context.Context, api *iamReads, e Entity, marker *string) ([]Holder, *string, error) {
		page, err := api.ListAttachedUserPolicies(ctx, &iam.ListAttachedUserPoliciesInput{UserName: &e.Name, Marker: marker})
		if err != nil {
			return nil, nil, err
		}
		return holdersOf(page.AttachedPolicies, e.attachedPolicy), nextMarker(page.IsTruncated, page.Marker), nil
	}},
	{alsoReads("iam:ListUserPolicies"), InlinePolicy, func(ctx context.Context, api *iamReads, e Entity, marker *string) ([]Holder, *string, error) {
		page, err := api.ListUserPolicies(ctx, &iam.ListUserPoliciesInput{UserName: &e.Name, Marker: marker})
		if err != nil {
			return nil, nil, err
		}
		return holdersOf(page.PolicyNames, e.inlinePolicy), nextMarker(page.IsTruncated, page.Marker), nil
	}},
	{alsoReads("iam:ListAccessKeys"), AccessKey, func(ctx context.Context, api *iamReads, e Entity, marker *string) ([]Holder, *string, error) {
		page, err := api.ListAccessKeys(ctx, &iam.ListAccessKeysInput{UserName: &e.Name, Marker: marker})
		if err != nil {
			return nil, nil, err
		}
		return holdersOf(page.AccessKeyMetadata, accessKey), nextMarker(page.IsTruncated, page.Marker), nil
	}},
	{alsoReads("iam:GetLoginProfile"), Credential, func(ctx context.Context, api *iamReads, e Entity, _ *string) ([]Holder, *string, error) {
		if _, err := api.GetLoginProfile(ctx, &iam.GetLoginProfileInput{UserName: &e.Name}); err != nil {
			return nil, nil, unlessVanished(err)
		}
		return []Holder{{ID: Password, Name: Password, Keys: []string{e.Attached(Password)}}}, nil, nil
	}},
	{alsoReads("iam:ListMFADevices"), Credential, func(ctx context.Context, api *iamReads, e Entity, marker *string) ([]Holder, *string, error) {
		page, err := api.ListMFADevices(ctx, &iam.ListMFADevicesInput{UserName: &e.Name, Marker: marker})
		if err != nil {
			return nil, nil, err
		}
		device := func(d iamtypes.MFADevice) Holder { return credential("MFA device", d.SerialNumber) }
		return holdersOf(page.MFADevices, device), nextMarker(page.IsTruncated, page.Marker), nil
	}},
	{alsoReads("iam:ListSigningCertificates"), Credential, func(ctx context.Context, api *iamReads, e Entity, marker *string) ([]Holder, *string, error) {
		page, err := api.ListSigningCertificates(ctx, &iam.ListSigningCertificatesInput{UserName: &e.Name, Marker: marker})
		if err != nil {
			return nil, nil, err
		}
		certificate := func(c iamtypes.SigningCertificate) Holder { return credential("signing certificate", c.CertificateId) }
		return holdersOf(page.Certificates, certificate), nextMarker(page.IsTruncated, page.Marker), nil
	}},
	{alsoReads("iam:ListSSHPublicKeys"), Credential, func(ctx context.Context, api *iamReads, e Entity, marker *string) ([]Holder, *string, error) {
		page, err := api.ListSSHPublicKeys(ctx, &iam.ListSSHPublicKeysInput{UserName: &e.Name, Marker: marker})
		if err != nil {
			return nil, nil, err
		}
		key := func(k iamtypes.SSHPublicKeyMetadata) Holder { return credential("SSH key", k.SSHPublicKeyId) }
		return holdersOf(page.SSHPublicKeys, key), nextMarker(page.IsTruncated, page.Marker), nil
	}},
	{alsoReads("iam:ListServiceSpecificCredentials"), Credential, func(ctx context.Context, api *iamReads, e Entity, marker *string) ([]Holder, *string, error) {
		page, err := api.ListServiceSpecificCredentials(ctx, &iam.ListServiceSpecificCredentialsInput{UserName: &e.Name, Marker: marker})
		if err != nil {
			return nil, nil, err
		}
		login := func(c iamtypes.ServiceSpecificCredentialMetadata) Holder {
			return credential("for "+aws.ToString(c.ServiceName), c.ServiceSpecificCredentialId)
		}
		return holdersOf(page.ServiceSpecificCredentials, login), nextMarker(page.IsTruncated, page.Marker), nil
	}},
}

// UserHolders is the Lookup for IAM user names. It leaves out groups, which a provider always takes the user from.
func UserHolders(ctx context.Context, c *Client, names []string, found *Findings) {
	c.entityHolders(ctx, IAMUser, userLists, names, found)
}

// ShortKeyID is enough of an access key's id to find it, since the whole is half of a credential.
func ShortKeyID(id string) string {
	const shown = 4
	return "..." + id[max(0, len(id)-shown):]
}

func accessKey(key iamtypes.AccessKeyMetadata) Holder {
	id := aws.ToString(key.AccessKeyId)
	return Holder{ID: ShortKeyID(id), Name: ShortKeyID(id), Keys: []string{id}}
}

func credential(what string, id *string) Holder {
	return Holder{ID: aws.ToString(id), Name: what + " " + lastSegment(aws.ToString(id)), Keys: []string{aws.ToString(id)}}
}
