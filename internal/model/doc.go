// Package model has the values that the layers of the pack pass to each other: what is declared about a type of
// resource, and what the survey of a stack finds. The declarations themselves are in package kinds.
//
// Suppose that an update replaces a security group which an ECS service uses. Four declarations tell the pack what
// will happen.
//
// The [Kind] says what AWS does. AWS refuses to delete a security group, with DependencyViolation, while a network
// interface has it. Whatever keeps a resource from being deleted is called a holder, and here that is the service.
//
//	var securityGroup = &model.Kind{Noun: "security group", ErrorCode: "DependencyViolation", ...}
//
// The [Type] says what Pulumi does with one type token, such as which inputs force a replacement. Its
// [ProviderDelete] ties the type to the kind, and says what the provider does about the refusal: it retries for
// 15 minutes.
//
//	{
//		Tokens: []string{"aws:ec2/securityGroup:SecurityGroup"},
//		Traits: &plan.Traits{Named: true, Replacing: ...},
//		Delete: &model.ProviderDelete{Kind: securityGroup, Retry: 15 * time.Minute},
//	}
//
// The service has a Type too. That has no Delete, because the pack does not check the delete of a service. It has a
// [Reference], which says that the service holds the groups in its `networkConfiguration`.
//
//	{
//		Tokens: []string{"aws:ecs/service:Service"},
//		References: []model.Reference{
//			{To: securityGroup, As: awsterms.ECSService, Properties: []string{"networkConfiguration"}},
//		},
//	}
//
// At preview, package survey asks AWS what holds the old group, and finds each holder's resource in the stack. The
// result is a [Removal] with a [LinkedHolder] for the service. Package fate then uses the Reference to decide whether
// the update takes the group off the service before the delete.
//
// A [UniqueKey] answers the other question about a replacement: whether the new group can be created while the old
// one still has its name. The [Catalog] holds all of these declarations.
package model
