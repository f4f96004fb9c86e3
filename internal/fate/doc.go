// Package fate decides whether AWS will let each delete of an update go through. It calls nothing: package plan says
// what the update does, package survey says what holds each resource now, and this package compares the two.
//
// # An example
//
// A stack has a security group, and an ECS service whose tasks run in that group:
//
//	const web = new aws.ec2.SecurityGroup("web", {name: "web", description: "new text"});
//	new aws.ecs.Service("api", {networkConfiguration: {securityGroups: [web.id], subnets}, ...});
//
// The description has changed, so the group is replaced. The program chose the group's name, so the provider deletes
// the old group before it creates the new one.
//
// The survey hands [Deletes] one [model.Removal], for the old group. AWS has said that the network interfaces of the
// service "api" use the group, so the removal has one holder. The survey has also found the Pulumi resource that
// controls that holder, which is called its owner. The holder is then judged in these steps:
//
//  1. judge.verdict sees that the holder has an owner, and calls judge.ownedHolder.
//  2. The group is deleted first, so judge.targetDeletedFirst asks whether Pulumi deletes the service even earlier.
//     Pulumi does that only for a dependent that must be replaced too, and a service changes its groups in place.
//  3. judge.ownerNotDeletedAhead sees that the service needs the new group's id. The service cannot move until the new
//     group exists, and the new group is not created until the old one is gone.
//
// The verdict is [Stays], because the service "waits for the new security group". [Delete.Refusal] is therefore sure,
// and the policy delete-blocked stops the preview.
//
// Deletes also judges the same holder as if the group were deleted at the end of the update. By then the service has
// been updated, and judge.keptOwner sees that its new inputs no longer have the old id, so that verdict is [Released].
// Package advice reads this from [Delete.IfLast], and suggests removing `name` so that the replacement creates first.
// Had the program pasted "sg-0123" in place of web.id, the holder would stay in both orders.
//
// # Terms
//
//   - The target is the resource that is being deleted: the old group.
//   - A holder is a thing in AWS that keeps the target from being deleted. Contents count too, such as a bucket's
//     objects, and so does a lock, which is a setting of the target itself such as deletion protection.
//   - A holder's owner is the resource of this stack that controls it. A holder outside the stack has none.
//   - A holder's container is a resource that the holder lives in, as a listener lives in a load balancer.
//   - The root of a delete-first replacement is the resource whose change starts it. Pulumi first deletes the
//     dependents that must be replaced with the root, and the code says that those are "deleted ahead" of the root.
//
// # The fates
//
//   - [Released]: the holder lets go in time.
//   - [Slow]: the holder lets go, but the delete has a long wait.
//   - [Stays]: the holder is still there when the provider gives up.
//   - [Likely]: in a running update, the holder stays unless a part of the program that has yet to run moves it.
//   - [Unknown]: the holder may or may not let go.
//   - [Dangles]: the holder does not block the delete, but still names the target afterwards.
//
// Stays blocks a deployment, so it needs a definite answer to three questions: who controls the holder, what the update
// does to the holder's reference, and whether that happens in time. If an answer is missing, the fate is Unknown.
//
// # Which file decides which case
//
// Start at judge.verdict in judge.go, which sends each holder to one of these:
//
//	lock.go             The holder is a setting of the target.
//	new_reference.go    This update points a resource at the target for the first time.
//	force_option.go     The provider removes the holder itself, as under `forceDestroy`.
//	indirect_holder.go  The holder never names the target, as with an internet gateway.
//	owned_holder.go     The holder has an owner. This file decides for an owner that is retained, or is deleted at the
//	                    end like the target, and hands the other cases to:
//	  kept_owner.go       The owner remains in the stack, so its new inputs decide.
//	  delete_first.go     The target is deleted before its replacement is created.
//	  during_update.go    The update is running, and only part of the program has been seen.
//	outside_holder.go   The holder has no owner.
//
// These can then change the verdict:
//
//	container.go            The holder goes when its container is deleted.
//	left_behind.go          Deleting the owner leaves another holder, such as a delete marker in a bucket.
//	possible_controller.go  A template or script of the stack may control a holder that has no owner.
//	cycle.go                Targets hold each other, so none of them can go first.
//
// fate.go and delete.go have the results, and dependencies.go walks the old state. Two files answer other questions:
// delete_in_progress.go explains a delete that is hanging now, and held_if_deleted_first.go finds the resources for
// which a future delete-first replacement would hang.
package fate
