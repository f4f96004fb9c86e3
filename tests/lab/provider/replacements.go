package main

import (
	"maps"

	"github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfbridge"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
)

// Only `lab replacements` needs these types.
func init() {
	maps.Copy(resources, map[string]mapping{
		"aws_egress_only_internet_gateway":            {token: "aws:ec2/egressOnlyInternetGateway:EgressOnlyInternetGateway"},
		"aws_iam_group_policy_attachments_exclusive":  {token: "aws:iam/groupPolicyAttachmentsExclusive:GroupPolicyAttachmentsExclusive"},
		"aws_iam_policy_attachment":                   {"aws:iam/policyAttachment:PolicyAttachment", "name", 255},
		"aws_iam_service_specific_credential":         {token: "aws:iam/serviceSpecificCredential:ServiceSpecificCredential"},
		"aws_iam_signing_certificate":                 {token: "aws:iam/signingCertificate:SigningCertificate"},
		"aws_iam_user_policy_attachments_exclusive":   {token: "aws:iam/userPolicyAttachmentsExclusive:UserPolicyAttachmentsExclusive"},
		"aws_iam_user_ssh_key":                        {token: "aws:iam/sshKey:SshKey"},
		"aws_internet_gateway_attachment":             {token: "aws:ec2/internetGatewayAttachment:InternetGatewayAttachment"},
		"aws_vpc_endpoint_security_group_association": {token: "aws:ec2/securityGroupAssociation:SecurityGroupAssociation"},
		"aws_vpc_endpoint_subnet_association":         {token: "aws:ec2/vpcEndpointSubnetAssociation:VpcEndpointSubnetAssociation"},
		"aws_vpc_security_group_vpc_association":      {token: "aws:vpc/securityGroupVpcAssociation:SecurityGroupVpcAssociation"},
		"aws_vpn_gateway":                             {token: "aws:ec2/vpnGateway:VpnGateway"},
		"aws_vpn_gateway_attachment":                  {token: "aws:ec2/vpnGatewayAttachment:VpnGatewayAttachment"},
	})
}

// assumeCurrentSchema keeps the provider from migrating a state that `lab replacements` made up. Such a state records no
// schema version, so the provider would take it for the oldest.
func assumeCurrentSchema(args tfbridge.PreStateUpgradeHookArgs) (int64, resource.PropertyMap, error) {
	return args.ResourceSchemaVersion, args.PriorState, nil
}
