package awsdeps

import (
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/ec2"
	ec2types "github.com/aws/aws-sdk-go-v2/service/ec2/types"
)

type ec2API struct {
	DescribeAddresses                    operation[ec2.DescribeAddressesInput, ec2.DescribeAddressesOutput, ec2.Options]
	DescribeEgressOnlyInternetGateways   operation[ec2.DescribeEgressOnlyInternetGatewaysInput, ec2.DescribeEgressOnlyInternetGatewaysOutput, ec2.Options]
	DescribeInstances                    operation[ec2.DescribeInstancesInput, ec2.DescribeInstancesOutput, ec2.Options]
	DescribeInternetGateways             operation[ec2.DescribeInternetGatewaysInput, ec2.DescribeInternetGatewaysOutput, ec2.Options]
	DescribeLaunchTemplateVersions       operation[ec2.DescribeLaunchTemplateVersionsInput, ec2.DescribeLaunchTemplateVersionsOutput, ec2.Options]
	DescribeManagedPrefixLists           operation[ec2.DescribeManagedPrefixListsInput, ec2.DescribeManagedPrefixListsOutput, ec2.Options]
	DescribeNetworkAcls                  operation[ec2.DescribeNetworkAclsInput, ec2.DescribeNetworkAclsOutput, ec2.Options]
	DescribeNetworkInterfaces            operation[ec2.DescribeNetworkInterfacesInput, ec2.DescribeNetworkInterfacesOutput, ec2.Options]
	DescribeRouteTables                  operation[ec2.DescribeRouteTablesInput, ec2.DescribeRouteTablesOutput, ec2.Options]
	DescribeSecurityGroupReferences      operation[ec2.DescribeSecurityGroupReferencesInput, ec2.DescribeSecurityGroupReferencesOutput, ec2.Options]
	DescribeSecurityGroupVpcAssociations operation[ec2.DescribeSecurityGroupVpcAssociationsInput, ec2.DescribeSecurityGroupVpcAssociationsOutput, ec2.Options]
	DescribeSecurityGroups               operation[ec2.DescribeSecurityGroupsInput, ec2.DescribeSecurityGroupsOutput, ec2.Options]
	DescribeSnapshots                    operation[ec2.DescribeSnapshotsInput, ec2.DescribeSnapshotsOutput, ec2.Options]
	DescribeSubnets                      operation[ec2.DescribeSubnetsInput, ec2.DescribeSubnetsOutput, ec2.Options]
	DescribeVolumes                      operation[ec2.DescribeVolumesInput, ec2.DescribeVolumesOutput, ec2.Options]
	DescribeVpcEndpoints                 operation[ec2.DescribeVpcEndpointsInput, ec2.DescribeVpcEndpointsOutput, ec2.Options]
	DescribeVpcs                         operation[ec2.DescribeVpcsInput, ec2.DescribeVpcsOutput, ec2.Options]
	DescribeVpnGateways                  operation[ec2.DescribeVpnGatewaysInput, ec2.DescribeVpnGatewaysOutput, ec2.Options]
}

func newEC2API(config aws.Config, settings Settings) ec2API {
	client := ec2.NewFromConfig(config, func(o *ec2.Options) {
		settings.setEndpoint(&o.BaseEndpoint, &o.EndpointOptions.UseFIPSEndpoint, "ec2")
	})
	return ec2API{
		client.DescribeAddresses,
		client.DescribeEgressOnlyInternetGateways,
		client.DescribeInstances,
		client.DescribeInternetGateways,
		client.DescribeLaunchTemplateVersions,
		client.DescribeManagedPrefixLists,
		client.DescribeNetworkAcls,
		client.DescribeNetworkInterfaces,
		client.DescribeRouteTables,
		client.DescribeSecurityGroupReferences,
		client.DescribeSecurityGroupVpcAssociations,
		client.DescribeSecurityGroups,
		client.DescribeSnapshots,
		client.DescribeSubnets,
		client.DescribeVolumes,
		client.DescribeVpcEndpoints,
		client.DescribeVpcs,
		client.DescribeVpnGateways,
	}
}

const (
	// maxFilterValues is the most values that EC2 takes in the filters of one call.
	maxFilterValues = 200
	ec2PageSize     = 1000
)

var wildcards = strings.NewReplacer(`\`, `\\`, `*`, `\*`, `?`, `\?`)

// ec2Filter returns a filter that matches the ids exactly. It escapes * and ?, which EC2 takes for wildcards, because
// an id can come from a user's program.
func ec2Filter(name string, ids []string) []ec2types.Filter {
	values := make([]string, len(ids))
	for i, id := range ids {
		values[i] = wildcards.Replace(id)
	}
	return []ec2types.Filter{{Name: aws.String(name), Values: values}}
}

// listFiltered returns every item that matches one of the ids under the EC2 filter named by, such as "vpc-id". It
// takes any number of ids, and calls fetch for each page of each batch.
func listFiltered[T any](
	action Action, by string, ids []string, fetch func([]ec2types.Filter, *string) ([]T, *string, error),
) ([]T, error) {
	return listInBatches(ids, maxFilterValues, func(batch []string) ([]T, error) {
		return list(action, func(token *string) ([]T, *string, error) { return fetch(ec2Filter(by, batch), token) })
	})
}

func ec2Tags(tags []ec2types.Tag) tagSet {
	return tagsOf(tags, func(tag ec2types.Tag) (_, _ *string) { return tag.Key, tag.Value })
}

// ec2Holder describes a resource by its EC2 id, and by its Name tag if it has one.
func ec2Holder(typ HolderType, ec2ID *string, tagList []ec2types.Tag) Holder {
	id, tags := aws.ToString(ec2ID), ec2Tags(tagList)
	holder := Holder{Type: typ, ID: id, Name: id, Keys: []string{id}}.withOrigin(tags.origin())
	if name := tags["Name"]; name != "" {
		holder.Name = name + " (" + id + ")"
	}
	return holder
}
