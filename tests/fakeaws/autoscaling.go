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

// AutoScalingGroup is an auto scaling group.
type AutoScalingGroup struct {
	Name, LaunchConfiguration string
	Subnets, TargetGroups     []string
	Tags                      map[string]string
	// Running instances are added with these Groups.
	Running int
	Groups  []string
}

// AddAutoScalingGroup returns the group's name.
func (w *World) AddAutoScalingGroup(fleet AutoScalingGroup) string {
	fleet.Subnets = orDefaultSubnet(fleet.Subnets)
	w.AutoScalingGroups = append(w.AutoScalingGroups, fleet)
	tags := map[string]string{"aws:autoscaling:groupName": fleet.Name}
	maps.Copy(tags, fleet.Tags)
	for i := range fleet.Running {
		w.AddInstance(Instance{Subnet: fleet.Subnets[i%len(fleet.Subnets)], Groups: fleet.Groups, Tags: tags})
	}
	return fleet.Name
}

func (w *World) describeAutoScalingGroups(r *request) string {
	page, token := paged(r, autoScalingPages, w.AutoScalingGroups, nil)
	return text("NextToken", token) + list("AutoScalingGroups", "member", page, func(f AutoScalingGroup) string {
		return text("AutoScalingGroupName", f.Name) + text("LaunchConfigurationName", f.LaunchConfiguration) + text("VPCZoneIdentifier", strings.Join(f.Subnets, ",")) +
			texts("TargetGroupARNs", "member", f.TargetGroups) +
			list("Tags", "member", slices.Sorted(maps.Keys(f.Tags)), func(key string) string { return text("Key", key) + text("Value", f.Tags[key]) })
	})
}

func (w *World) describeLaunchConfigurations(r *request) string {
	names := r.numbered("LaunchConfigurationNames.member")
	if len(names) > autoScalingPages.usual {
		return r.fail("ValidationError")
	}
	page, token := paged(r, autoScalingPages, w.LaunchConfigurations, func(name *string) bool { return slices.Contains(names, *name) })
	return text("NextToken", token) + list("LaunchConfigurations", "member", page, func(name string) string {
		return text("LaunchConfigurationName", name) + text("LaunchConfigurationARN", w.arn("autoscaling", "launchConfiguration:1:launchConfigurationName/"+name))
	})
}
