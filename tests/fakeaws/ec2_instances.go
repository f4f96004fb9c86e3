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
	// Hidden is as for an Interface.
	Hidden bool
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
