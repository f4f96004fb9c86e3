package awsdeps

import (
	"context"
	"slices"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/ec2"
	ec2types "github.com/aws/aws-sdk-go-v2/service/ec2/types"

	"replaceguard/internal/parallel"
)

var describeInterfaces = originalAction("ec2:DescribeNetworkInterfaces")

// guardDutyGroup starts the name of the security group that GuardDuty creates for its VPC endpoint.
const guardDutyGroup = "GuardDutyManagedSecurityGroup"

// netInterface has the fields of a network interface that are needed to trace it to its owner.
type netInterface struct {
	id, description, interfaceType string
	account, requester             string
	vpc, subnet, zone              string
	// groups has the ids of the security groups, sorted.
	groups []string
	// guardDuty is set when one of the groups is GuardDuty's.
	guardDuty bool
	// managed is set when an AWS service, and not the account, controls the interface.
	managed             bool
	detached, detaching bool
	// instance is the id of the instance that the interface is attached to, if any.
	instance                       string
	secondary, deleteOnTermination bool
	// ecsCluster and ecsService come from the tags that ECS can put on a task's interface.
	ecsCluster, ecsService string
	origin                 origin
	// publicAddresses has the allocation id of each public address, or "" for an address that is not an Elastic IP.
	publicAddresses []string
}

// heldIDs returns the ids of what the interface holds: its security groups and its subnet.
func (n *netInterface) heldIDs() []string { return append(slices.Clip(n.groups), n.subnet) }

// matches reports whether a service, function or database with these security groups and subnets could have created
// the interface. The groups must be sorted, and an empty list matches any groups.
func (n *netInterface) matches(groups, subnets []string) bool {
	return slices.Contains(subnets, n.subnet) && (len(groups) == 0 || slices.Equal(groups, n.groups))
}

func newNetInterface(from *ec2types.NetworkInterface) *netInterface {
	tags := ec2Tags(from.TagSet)
	n := &netInterface{
		id:              aws.ToString(from.NetworkInterfaceId),
		description:     aws.ToString(from.Description),
		interfaceType:   string(from.InterfaceType),
		account:         aws.ToString(from.OwnerId),
		requester:       aws.ToString(from.RequesterId),
		vpc:             aws.ToString(from.VpcId),
		subnet:          aws.ToString(from.SubnetId),
		zone:            aws.ToString(from.AvailabilityZone),
		managed:         isServiceManaged(from),
		detached:        from.Status == ec2types.NetworkInterfaceStatusAvailable,
		ecsCluster:      tags["aws:ecs:clusterName"],
		ecsService:      tags["aws:ecs:serviceName"],
		origin:          tags.origin(),
		publicAddresses: publicAddresses(from),
	}
	for _, group := range from.Groups {
		n.groups = append(n.groups, aws.ToString(group.GroupId))
		n.guardDuty = n.guardDuty || strings.HasPrefix(aws.ToString(group.GroupName), guardDutyGroup)
	}
	n.groups = distinct(n.groups)
	if attachment := from.Attachment; attachment != nil {
		n.instance = aws.ToString(attachment.InstanceId)
		n.detaching = attachment.Status == ec2types.AttachmentStatusDetaching
		n.secondary = aws.ToInt32(attachment.DeviceIndex) > 0
		n.deleteOnTermination = aws.ToBool(attachment.DeleteOnTermination)
	}
	return n
}

func isServiceManaged(from *ec2types.NetworkInterface) bool {
	if aws.ToBool(from.RequesterManaged) || from.Operator != nil && aws.ToBool(from.Operator.Managed) {
		return true
	}
	if from.Attachment == nil || from.Status != ec2types.NetworkInterfaceStatusInUse {
		return false
	}
	// Some services do not mark their interfaces as managed. But only a service can attach an interface to something
	// other than an instance of the account.
	return aws.ToString(from.Attachment.InstanceId) == "" && aws.ToString(from.Attachment.InstanceOwnerId) != ""
}

func (c *Client) listInterfaces(ctx context.Context, by string, ids []string) ([]*netInterface, error) {
	var all collector[*netInterface]
	err := inBatches(ids, maxFilterValues, func(batch []string) error {
		return eachPage(describeInterfaces, func(token *string) (*string, error) {
			page, err := c.ec2.DescribeNetworkInterfaces(ctx, &ec2.DescribeNetworkInterfacesInput{
				Filters: ec2Filter(by, batch), IncludeManagedResources: aws.Bool(true),
				MaxResults: aws.Int32(ec2PageSize), NextToken: token,
			})
			if err != nil {
				return nil, err
			}
			for i := range page.NetworkInterfaces {
				all.add(newNetInterface(&page.NetworkInterfaces[i]))
			}
			return page.NextToken, nil
		})
	})
	// An interface with groups in two batches is listed twice.
	seen := map[string]bool{}
	return slices.DeleteFunc(all.items, func(n *netInterface) bool {
		repeated := seen[n.id]
		seen[n.id] = true
		return repeated
	}), err
}

// interfaceHolders finds the owners of the interfaces in some security groups or subnets, and the idle ECS services
// that refer to those groups or subnets.
func (c *Client) interfaceHolders(ctx context.Context, by string, ids []string, found *usageSet) {
	search := c.startECSSearch(ctx, ids)
	interfaces, err := c.listInterfaces(ctx, by, ids)
	found.addGap(ids, HoldersUnseen, err)
	c.traceInterfaces(ctx, interfaces, search, found)
}

// traceInterfaces records the owner of each interface. It sorts the interfaces by service first, so that each service
// is asked once for all of its interfaces.
func (c *Client) traceInterfaces(ctx context.Context, interfaces []*netInterface, search *ecsSearch, found *usageSet) {
	var instances, tasks, functions, databases, endpoints []*netInterface
	for _, n := range interfaces {
		switch {
		case isTaskInterface(n):
			tasks = append(tasks, n)
		case isLambdaInterface(n):
			functions = append(functions, n)
		case n.description == "RDSNetworkInterface":
			databases = append(databases, n)
		case n.instance != "" && (!n.detaching || !isPodInterface(n)):
			instances = append(instances, n)
		case endpointOf(n) != "":
			endpoints = append(endpoints, n)
		default:
			found.addInterfaceOwner(n, c.ownerByDescription(n))
		}
	}
	parallel.Do(
		func() { c.traceInstances(ctx, instances, found) },
		func() { search.trace(tasks, found) },
		func() { c.traceFunctions(ctx, functions, found) },
		func() { c.traceDatabases(ctx, databases, found) },
		func() { c.traceEndpoints(ctx, endpoints, found) },
	)
}

// addInterfaceOwner records the owner of an interface as a holder of the interface's security groups and subnet.
func (f *usageSet) addInterfaceOwner(n *netInterface, holder Holder) {
	holder.Interfaces = []string{n.id}
	for _, id := range n.heldIDs() {
		f.addHolder(id, holder)
	}
}

// addOwnerGap records why some interfaces could not be traced. It does nothing if err is nil.
func (f *usageSet) addOwnerGap(interfaces []*netInterface, err error) {
	if err == nil {
		return
	}
	var ids []string
	for _, n := range interfaces {
		ids = append(ids, n.heldIDs()...)
	}
	f.addGap(distinct(ids), OwnersUnseen, err)
}
