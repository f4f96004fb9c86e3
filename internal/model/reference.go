package model

import (
	"slices"

	"replaceguard/awsdeps"
	"replaceguard/internal/props"
	"replaceguard/plan"
)

// Reference says how a type refers to a kind, and what it takes to remove the reference. An ECS service refers to
// security groups in its `networkConfiguration`, for example.
type Reference struct {
	// To is the kind that is referred to. The resource of that kind is called the target.
	To *Kind
	// As is the holder type under which a lookup reports the referring resource, such as "ECS service".
	As awsdeps.HolderType
	// Properties are the top-level inputs that can have the reference, at any depth. If nil, every input but the tags
	// counts.
	Properties []string
	// ByName is the one of the Properties that can have the target's name in place of its id, such as an instance's
	// `securityGroups`.
	ByName string
	// AnyForm is set when the Properties can have the target's id, name or ARN, as an ECS service's `cluster` can.
	AnyForm bool
	// Within is set when a name alone does not identify the target in its region. It reports whether the holder's
	// inputs can mean this target. An EventBridge target must be on the same bus as the rule that it names, for
	// example.
	Within func(holder props.Value, target *plan.Record) bool
	// SendsOnlyChanges is set when the provider sends only the changes to a list, as for a role's `managedPolicyArns`.
	// An update then leaves in place what someone added by hand.
	SendsOnlyChanges bool
	// LeftBehind, if set, reports whether deleting the referring resource leaves another holder. Its text is printed
	// beside the holder, as in "leaves a final snapshot, which will use it too" for a database and its option group.
	LeftBehind func(old *plan.Record, holder awsdeps.Holder) (plan.Answer, string)
	// PropertyFor, if set, returns which of the Properties decides about a holder, or "" if any may. For a rule of a
	// security group that is `ingress` or `egress`.
	PropertyFor func(awsdeps.Holder) string
	// NamesOnly is set when the reference does not block the delete. AWS deletes a security group that a launch
	// template names, and the next launch fails.
	NamesOnly bool
	// HoldsWhenIdle is set when the setting itself blocks the delete, whatever is running. An Auto Scaling group holds
	// its launch configuration even with no instances, and releases it as soon as it is given another.
	HoldsWhenIdle bool
	// MayBeEmpty is set when an empty list removes the reference, as in a VPC endpoint's `securityGroupIds`. For other
	// inputs the provider may ignore or refuse an empty list, so the pack does not count on it.
	MayBeEmpty bool
	// Slow is set when the target stays in use for a while after the reference is removed. It is printed beside the
	// holder, as in "Lambda can take 45 minutes to release its interfaces".
	Slow string
}

// Declared is false for what [Resource.ReferenceTo] returns when the type declares no reference to the kind.
func (r Reference) Declared() bool { return r.To != nil }

// For narrows the reference to the property that decides about a holder. See PropertyFor.
func (r Reference) For(holder awsdeps.Holder) Reference {
	if r.PropertyFor != nil && r.PropertyFor(holder) != "" {
		r.Properties = []string{r.PropertyFor(holder)}
	}
	return r
}

// PropertyNaming returns the property of values that refers to the target as it is deployed, or "" if none does.
func (r Reference) PropertyNaming(values props.Value, target Resource) string {
	if r.Within != nil && !r.Within(values, target.Old) {
		return ""
	}
	properties := r.Properties
	if properties == nil {
		properties = slices.DeleteFunc(values.Keys(), func(key string) bool { return key == "tags" || key == "tagsAll" })
	}
	for _, property := range properties {
		forms := []string{target.Old.ID}
		if property == r.ByName || r.AnyForm {
			forms = append(forms, target.OldName().Text())
		}
		if r.AnyForm {
			forms = append(forms, target.Old.Property("arn").Text())
		}
		namesTarget := func(leaf props.Value) bool { return leaf.Text() != "" && slices.Contains(forms, leaf.Text()) }
		if values.Get(property).Has(namesTarget) {
			return property
		}
	}
	return ""
}

// OldPropertyNaming returns the input through which a resource in the state refers to the target, or "". An encrypted
// input counts if the state records that it depends on the target.
func (r Reference) OldPropertyNaming(holder *plan.Record, target Resource) string {
	if holder == nil {
		return ""
	}
	if property := r.PropertyNaming(holder.Inputs(), target); property != "" {
		return property
	}
	for _, property := range r.Properties {
		isEncrypted := holder.Inputs().Get(property).Has(props.Value.Sealed)
		if isEncrypted && slices.Contains(holder.PropertyDependencies[property], target.Old.URN) {
			return property
		}
	}
	return ""
}
