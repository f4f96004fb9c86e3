package fakeaws

import (
	"cmp"
	"slices"
)

// Instance is an EC2 instance. Its state is "running" unless set.
type Instance struct {
	ID, Subnet, State string
	Groups            []string
	Tags              map[string]string
	// Hidden instances are listed only for a caller that asks for managed resources.
	Hidden bool
	Disks  []Disk
}

// RootDevice is the device of every instance's root disk.
const RootDevice = "/dev/xvda"

// Disk is a volume that is attached to an instance.
type Disk struct {
	Device, Volume      string
	DeleteOnTermination bool
}

func (d Disk) mapping() string {
	return text("deviceName", d.Device) +
		element("ebs", text("volumeId", d.Volume), flag("deleteOnTermination", d.DeleteOnTermination))
}

// LaunchTemplate has a single version. With a Subnet, its groups are set on a network interface.
type LaunchTemplate struct {
	ID, Name, Subnet string
	Groups           []string
}

// AddInstance returns the instance's id.
func (w *World) AddInstance(instance Instance) string {
	instance.ID = w.id(instance.ID, "i")
	w.Instances = append(w.Instances, instance)
	w.AddInterface(Interface{
		Instance:            instance.ID,
		Subnet:              instance.Subnet,
		Groups:              instance.Groups,
		DeleteOnTermination: true,
		Hidden:              instance.Hidden,
	})
	return instance.ID
}

// AddLaunchTemplate returns the template's id.
func (w *World) AddLaunchTemplate(template LaunchTemplate) string {
	template.ID = w.id(template.ID, "lt")
	w.LaunchTemplates = append(w.LaunchTemplates, template)
	return template.ID
}

func (w *World) describeInstances(r *request) string {
	matches := filtered(r, fields[Instance]{"instance-id": func(i *Instance) []string { return []string{i.ID} }})
	seesHidden := r.seesHidden()
	page, token := paged(r, ec2Pages, w.Instances, func(i *Instance) bool {
		return (seesHidden || !i.Hidden) && matches(i)
	})
	return text("nextToken", token) + list("reservationSet", "item", page, func(i Instance) string {
		return element("instancesSet", element("item", text("instanceId", i.ID), tagSet(i.Tags),
			element("instanceState", text("name", cmp.Or(i.State, "running"))),
			text("rootDeviceName", RootDevice), list("blockDeviceMapping", "item", i.Disks, Disk.mapping),
			element("operator", flag("managed", i.Hidden))))
	})
}

func (w *World) describeTemplates(r *request) string {
	// A call that names no template may only ask for the latest and the default versions.
	versions := r.numbered("LaunchTemplateVersion")
	isNumbered := func(version string) bool { return version != "$Latest" && version != "$Default" }
	if len(versions) == 0 || slices.ContainsFunc(versions, isNumbered) {
		return r.fail("MissingParameter")
	}
	page, token := paged(r, templatePages, w.LaunchTemplates, nil)
	return text("nextToken", token) + list("launchTemplateVersionSet", "item", page, func(t LaunchTemplate) string {
		data := texts("securityGroupIdSet", "item", t.Groups)
		if t.Subnet != "" {
			item := element("item", text("subnetId", t.Subnet), texts("groupSet", "groupId", t.Groups))
			data = element("networkInterfaceSet", item)
		}
		return text("launchTemplateId", t.ID) + text("launchTemplateName", t.Name) + element("launchTemplateData", data)
	})
}
