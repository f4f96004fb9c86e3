package fakeaws

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// Instance is an EC2 instance. Its state is "running" unless set.
type Instance struct {
	ID, Subnet, State string
	Groups            []string
	Tags              map[string]string
	// Hidden is as for an Interface.
	Hidden bool
}

// AutoScalingGroup is an auto scaling group.
type AutoScalingGroup struct {
	Name, LaunchConfiguration string
	Subnets, TargetGroups     []string
	Tags                      map[string]string
	// Running instances are added with these Groups.
	Running int
	Groups  []string
}

// LaunchTemplate has a single version. With a Subnet, its groups are set on a network card.
type LaunchTemplate struct {
	ID, Name, Subnet string
	Groups           []string
}

// AddInstance returns the instance's id.
func (w *World) AddInstance(instance Instance) string {
	instance.ID = w.id(instance.ID, "i")
	w.Instances = append(w.Instances, instance)
	w.AddInterface(Interface{
		Instance: instance.ID, Subnet: instance.Subnet, Groups: instance.Groups, DeleteOnTermination: true, Hidden: instance.Hidden,
	})
	return instance.ID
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

// AddLaunchTemplate returns the template's id.
func (w *World) AddLaunchTemplate(template LaunchTemplate) string {
	template.ID = w.id(template.ID, "lt")
	w.LaunchTemplates = append(w.LaunchTemplates, template)
	return template.ID
}

func (w *World) describeInstances(r *request) string {
	matches, seesHidden := filtered(r, fields[Instance]{"instance-id": func(i *Instance) []string { return []string{i.ID} }}), r.seesHidden()
	page, token := paged(r, ec2Pages, w.Instances, func(i *Instance) bool { return (seesHidden || !i.Hidden) && matches(i) })
	return text("nextToken", token) + list("reservationSet", "item", page, func(i Instance) string {
		return element("instancesSet", element("item", text("instanceId", i.ID), tagSet(i.Tags),
			element("instanceState", text("name", cmp.Or(i.State, "running"))), element("operator", flag("managed", i.Hidden))))
	})
}

func (w *World) describeTemplates(r *request) string {
	// Across all templates, only these two versions can be asked for.
	versions := r.numbered("LaunchTemplateVersion")
	if len(versions) == 0 || slices.ContainsFunc(versions, func(v string) bool { return v != "$Latest" && v != "$Default" }) {
		return r.fail("MissingParameter")
	}
	page, token := paged(r, templatePages, w.LaunchTemplates, nil)
	return text("nextToken", token) + list("launchTemplateVersionSet", "item", page, func(t LaunchTemplate) string {
		data := texts("securityGroupIdSet", "item", t.Groups)
		if t.Subnet != "" {
			data = element("networkInterfaceSet", element("item", text("subnetId", t.Subnet), texts("groupSet", "groupId", t.Groups)))
		}
		return text("launchTemplateId", t.ID) + text("launchTemplateName", t.Name) + element("launchTemplateData", data)
	})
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
