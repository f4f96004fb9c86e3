package awsdeps

import (
	"context"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/ec2"
	ec2types "github.com/aws/aws-sdk-go-v2/service/ec2/types"

	"replaceguard/internal/awsterms"
)

var describeInstances = originalAction("ec2:DescribeInstances")

// traceInstances traces attached interfaces to their instance, or to the Auto Scaling group that runs the instance.
func (c *Client) traceInstances(ctx context.Context, interfaces []*netInterface, found *usageSet) {
	var ids []string
	for _, n := range interfaces {
		ids = append(ids, n.instance)
	}
	owners, err := c.instanceOwners(ctx, ids)
	found.addOwnerGap(interfaces, err)
	for _, n := range interfaces {
		found.addInterfaceOwner(n, attachedInterfaceHolder(owners[n.instance], n))
	}
}

func (c *Client) describeInstances(ctx context.Context, ids []string) ([]ec2types.Instance, error) {
	fetch := func(filters []ec2types.Filter, token *string) (instances []ec2types.Instance, _ *string, _ error) {
		page, err := c.ec2.DescribeInstances(ctx, &ec2.DescribeInstancesInput{
			Filters: filters, IncludeManagedResources: aws.Bool(true),
			MaxResults: aws.Int32(ec2PageSize), NextToken: token,
		})
		if err != nil {
			return nil, nil, err
		}
		for _, reservation := range page.Reservations {
			instances = append(instances, reservation.Instances...)
		}
		return instances, page.NextToken, nil
	}
	return listFiltered(describeInstances, "instance-id", distinct(ids), fetch)
}

// instanceOwners returns the holder that stands for each instance: its Auto Scaling group, or else the instance
// itself. Every id has an entry, even after a failure.
func (c *Client) instanceOwners(ctx context.Context, ids []string) (map[string]Holder, error) {
	listed, err := c.describeInstances(ctx, ids)
	owners := map[string]Holder{}
	for _, id := range ids {
		owners[id] = Holder{
			Type: awsterms.Instance, ID: id, Name: id, Keys: []string{id},
			Grip: Loose, Note: "could not be described, so it may belong to a group that replaces it",
		}
	}
	for i := range listed {
		owner := instanceOwner(&listed[i])
		owners[owner.Instances[0]] = owner
	}
	return owners, err
}

func instanceOwner(instance *ec2types.Instance) Holder {
	id, tags := aws.ToString(instance.InstanceId), ec2Tags(instance.Tags)
	owner := Holder{Type: awsterms.Instance, ID: id, Name: id, Keys: []string{id}, Instances: []string{id}}
	owner = owner.withOrigin(tags.origin())
	if group := tags["aws:autoscaling:groupName"]; group != "" {
		owner = autoScalingGroupHolder(group, tags)
		owner.Instances = []string{id}
	} else if name := tags["Name"]; name != "" {
		owner.Name = name + " (" + id + ")"
	}
	var state ec2types.InstanceStateName
	if instance.State != nil {
		state = instance.State.Name
	}
	switch {
	case state == ec2types.InstanceStateNameShuttingDown, state == ec2types.InstanceStateNameTerminated:
		owner.Grip, owner.Note = Loose, "is terminating"
	case tags["karpenter.sh/nodepool"] != "", instance.Operator != nil && aws.ToBool(instance.Operator.Managed):
		owner.Grip, owner.Note = Loose, "is run by a controller that may replace it"
	}
	return owner
}

// attachedInterfaceHolder returns the holder for an interface that is attached to owner's instance. A secondary
// interface is usually a holder of its own, because changing an instance's security groups affects only its primary
// interface.
func attachedInterfaceHolder(owner Holder, n *netInterface) Holder {
	goesWithInstance := n.deleteOnTermination || isPodInterface(n) || isECSTrunk(n)
	switch {
	case owner.Type == awsterms.AutoScalingGroup && (!n.secondary || goesWithInstance):
		return owner
	case isECSTrunk(n):
		// Nobody can edit or delete a trunk interface. ECS deletes it after the instance has terminated.
		owner.Detail, owner.Pinned = "ECS trunk", true
		return owner
	case !n.secondary:
		owner.Keys = append([]string{n.id}, owner.Keys...)
		return owner
	}
	holder := interfaceHolder(n)
	holder.Detail = strings.TrimSpace(holder.Detail + " " + awsterms.AttachedTo + n.instance)
	if goesWithInstance {
		holder.Keys = append(holder.Keys, owner.Keys...)
		holder.Pinned = true
		holder.Grip, holder.Note = owner.Grip, owner.Note
	}
	return holder
}
