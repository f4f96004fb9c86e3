package awsdeps

import (
	"context"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/iam"
	iamtypes "github.com/aws/aws-sdk-go-v2/service/iam/types"

	"replaceguard/internal/awsterms"
)

var (
	attachedToUser = entityList{addedAction("iam:ListAttachedUserPolicies"), awsterms.AttachedPolicy, listAttachedUserPolicies}
	inlineInUser   = entityList{addedAction("iam:ListUserPolicies"), awsterms.InlinePolicy, listUserPolicies}
)

var userLists = []entityList{
	attachedToUser,
	inlineInUser,
	{addedAction("iam:ListAccessKeys"), awsterms.AccessKey, listAccessKeys},
	{addedAction("iam:GetLoginProfile"), awsterms.Credential, getLoginProfile},
	{addedAction("iam:ListMFADevices"), awsterms.Credential, listMFADevices},
	{addedAction("iam:ListSigningCertificates"), awsterms.Credential, listSigningCertificates},
	{addedAction("iam:ListSSHPublicKeys"), awsterms.Credential, listSSHPublicKeys},
	{addedAction("iam:ListServiceSpecificCredentials"), awsterms.Credential, listServiceSpecificCredentials},
}

// userHolders is the Lookup for IAM user names. Groups are not holders, because the provider always removes a user
// from its groups before it deletes the user.
func userHolders(ctx context.Context, c *Client, names []string, found *usageSet) {
	c.entityHolders(ctx, awsterms.IAMUser, userLists, names, found)
}

func accessKey(key iamtypes.AccessKeyMetadata) Holder {
	id := aws.ToString(key.AccessKeyId)
	return Holder{ID: awsterms.ShortKeyID(id), Name: awsterms.ShortKeyID(id), Keys: []string{id}}
}

func credential(what string, id *string) Holder {
	return Holder{
		ID: aws.ToString(id), Name: what + " " + awsterms.LastSegment(aws.ToString(id)), Keys: []string{aws.ToString(id)},
	}
}

func listAttachedUserPolicies(
	ctx context.Context, api *iamAPI, e awsterms.IAMEntity, marker *string,
) ([]Holder, *string, error) {
	page, err := api.ListAttachedUserPolicies(ctx, &iam.ListAttachedUserPoliciesInput{UserName: &e.Name, Marker: marker})
	if err != nil {
		return nil, nil, err
	}
	holders := holdersOf(page.AttachedPolicies, func(p iamtypes.AttachedPolicy) Holder { return attachedPolicy(e, p) })
	return holders, nextMarker(page.IsTruncated, page.Marker), nil
}

func listUserPolicies(ctx context.Context, api *iamAPI, e awsterms.IAMEntity, marker *string) ([]Holder, *string, error) {
	page, err := api.ListUserPolicies(ctx, &iam.ListUserPoliciesInput{UserName: &e.Name, Marker: marker})
	if err != nil {
		return nil, nil, err
	}
	holders := holdersOf(page.PolicyNames, func(p string) Holder { return inlinePolicy(e, p) })
	return holders, nextMarker(page.IsTruncated, page.Marker), nil
}

func listAccessKeys(ctx context.Context, api *iamAPI, e awsterms.IAMEntity, marker *string) ([]Holder, *string, error) {
	page, err := api.ListAccessKeys(ctx, &iam.ListAccessKeysInput{UserName: &e.Name, Marker: marker})
	if err != nil {
		return nil, nil, err
	}
	return holdersOf(page.AccessKeyMetadata, accessKey), nextMarker(page.IsTruncated, page.Marker), nil
}

func getLoginProfile(ctx context.Context, api *iamAPI, e awsterms.IAMEntity, _ *string) ([]Holder, *string, error) {
	if _, err := api.GetLoginProfile(ctx, &iam.GetLoginProfileInput{UserName: &e.Name}); err != nil {
		return nil, nil, ignoreNotFound(err)
	}
	const name = awsterms.ConsolePassword
	return []Holder{{ID: name, Name: name, Keys: []string{e.PartKey(name)}}}, nil, nil
}

func listMFADevices(ctx context.Context, api *iamAPI, e awsterms.IAMEntity, marker *string) ([]Holder, *string, error) {
	page, err := api.ListMFADevices(ctx, &iam.ListMFADevicesInput{UserName: &e.Name, Marker: marker})
	if err != nil {
		return nil, nil, err
	}
	device := func(d iamtypes.MFADevice) Holder { return credential("MFA device", d.SerialNumber) }
	return holdersOf(page.MFADevices, device), nextMarker(page.IsTruncated, page.Marker), nil
}

func listSigningCertificates(
	ctx context.Context, api *iamAPI, e awsterms.IAMEntity, marker *string,
) ([]Holder, *string, error) {
	page, err := api.ListSigningCertificates(ctx, &iam.ListSigningCertificatesInput{UserName: &e.Name, Marker: marker})
	if err != nil {
		return nil, nil, err
	}
	certificate := func(c iamtypes.SigningCertificate) Holder {
		return credential("signing certificate", c.CertificateId)
	}
	return holdersOf(page.Certificates, certificate), nextMarker(page.IsTruncated, page.Marker), nil
}

func listSSHPublicKeys(
	ctx context.Context, api *iamAPI, e awsterms.IAMEntity, marker *string,
) ([]Holder, *string, error) {
	page, err := api.ListSSHPublicKeys(ctx, &iam.ListSSHPublicKeysInput{UserName: &e.Name, Marker: marker})
	if err != nil {
		return nil, nil, err
	}
	key := func(k iamtypes.SSHPublicKeyMetadata) Holder { return credential("SSH key", k.SSHPublicKeyId) }
	return holdersOf(page.SSHPublicKeys, key), nextMarker(page.IsTruncated, page.Marker), nil
}

func listServiceSpecificCredentials(
	ctx context.Context, api *iamAPI, e awsterms.IAMEntity, marker *string,
) ([]Holder, *string, error) {
	page, err := api.ListServiceSpecificCredentials(ctx, &iam.ListServiceSpecificCredentialsInput{
		UserName: &e.Name, Marker: marker,
	})
	if err != nil {
		return nil, nil, err
	}
	login := func(c iamtypes.ServiceSpecificCredentialMetadata) Holder {
		return credential("for "+aws.ToString(c.ServiceName), c.ServiceSpecificCredentialId)
	}
	return holdersOf(page.ServiceSpecificCredentials, login), nextMarker(page.IsTruncated, page.Marker), nil
}
