package fakeaws

import (
	"maps"
	"slices"
	"strings"
)

var autoScalingService = &service{
	name:        "autoscaling",
	sdkID:       "AUTO_SCALING",
	endpointKey: "autoscaling",
	protocol:    queryProtocol,
	handlers: map[string]handler{
		"DescribeAutoScalingGroups":    (*World).describeAutoScalingGroups,
		"DescribeLaunchConfigurations": (*World).describeLaunchConfigurations,
	},
}

var autoScalingPages = pageLimits{"MaxRecords", 1, 100, 50}

// AutoScalingGroup is an EC2 Auto Scaling group.
type AutoScalingGroup struct {
	Name, LaunchConfiguration string
	Subnets, TargetGroups     []string
	Tags                      map[string]string
	// Running is the number of instances to add with the group, and Groups are their security groups.
	Running int
	Groups  []string
}

// AddAutoScalingGroup returns the group's name.
func (w *World) AddAutoScalingGroup(group AutoScalingGroup) string {
	group.Subnets = orDefaultSubnet(group.Subnets)
	w.AutoScalingGroups = append(w.AutoScalingGroups, group)
	tags := map[string]string{"aws:autoscaling:groupName": group.Name}
	maps.Copy(tags, group.Tags)
	for i := range group.Running {
		w.AddInstance(Instance{Subnet: group.Subnets[i%len(group.Subnets)], Groups: group.Groups, Tags: tags})
	}
	return group.Name
}

func (w *World) describeAutoScalingGroups(r *request) string {
	page, token := paged(r, autoScalingPages, w.AutoScalingGroups, nil)
	return text("NextToken", token) + list("AutoScalingGroups", "member", page, func(g AutoScalingGroup) string {
		return text("AutoScalingGroupName", g.Name) +
			text("LaunchConfigurationName", g.LaunchConfiguration) +
			text("VPCZoneIdentifier", strings.Join(g.Subnets, ",")) +
			texts("TargetGroupARNs", "member", g.TargetGroups) +
			list("Tags", "member", slices.Sorted(maps.Keys(g.Tags)), func(key string) string {
				return text("Key", key) + text("Value", g.Tags[key])
			})
	})
}

func (w *World) describeLaunchConfigurations(r *request) string {
	names := r.numbered("LaunchConfigurationNames.member")
	if len(names) > autoScalingPages.usual {
		return r.fail("ValidationError")
	}
	page, token := paged(r, autoScalingPages, w.LaunchConfigurations, func(name *string) bool {
		return slices.Contains(names, *name)
	})
	return text("NextToken", token) + list("LaunchConfigurations", "member", page, func(name string) string {
		return text("LaunchConfigurationName", name) +
			text("LaunchConfigurationARN", w.arn("autoscaling", "launchConfiguration:1:launchConfigurationName/"+name))
	})
}
