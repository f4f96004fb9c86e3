// Package survey asks AWS about the resources that an update changes, and matches the answers to the stack.
// It only gathers facts. Package fate decides what they mean for a delete.
//
// Take an update that replaces a security group which an ECS service uses. [Run.Removals] goes through these steps:
//
//  1. It picks the resources whose delete AWS could refuse, which here is the old group (removals.go).
//  2. It reads the region and credentials from the group's provider (access.go, provider.go). Groups that share them
//     are looked up in one batch, so that a hundred groups cost few more calls than one (survey.go).
//  3. AWS answers that the network interfaces of the service "api" use the group. The survey checks that the answer is
//     complete and comes from the right account, and records anything else as not checked (assess.go).
//  4. It finds the aws.ecs.Service of the state that has this service's ARN, and makes that resource the holder's
//     owner (links.go, owners.go). If AWS could not be asked, the resources whose old inputs name the group stand in
//     for the answer.
//  5. If a holder has no owner, it lists the templates and scripts that may control that holder (controllers.go).
//
// The result is one [model.Removal] with one [model.LinkedHolder].
package survey
