// Package awsdeps asks AWS what still uses a resource, and would therefore make its delete fail. It only reads from
// AWS, it batches its calls, and it knows nothing of Pulumi.
//
// # One security group
//
// Suppose that the security group sg-0abc is about to be deleted, and that the ECS service "api" still runs tasks in
// it. This program finds the service:
//
//	client, err := awsdeps.Connect(ctx, awsdeps.Settings{Region: "us-east-1"}, awsdeps.Options{})
//	if err != nil {
//		return errors.New(awsdeps.Explain(err))
//	}
//	usages := client.Holders(ctx, awsdeps.SecurityGroupHolders, []string{"sg-0abc"})
//	for _, holder := range usages["sg-0abc"].Holders {
//		fmt.Println(holder.Type, holder.Name) // ECS service prod/api
//	}
//
// [Connect] resolves credentials as Pulumi's AWS provider would, and returns a [Client] for one account and region.
//
// [Client.Holders] runs [SecurityGroupHolders] once for all the ids. That function asks EC2, in parallel, whether the
// group exists, which rules of other groups refer to it, and which network interfaces are in it.
//
// EC2 answers with a network interface, which nobody can delete by hand while its task runs. So the interface is
// traced to its owner: its description shows that it belongs to an ECS task, and its tags, or else a search of the
// clusters, lead to the service. Interfaces of instances, Lambda functions, databases and load balancers are traced
// in similar ways.
//
// The result is a [Usage] with one [Holder], the service, however many tasks it runs. The holder's [Grip] is [Firm],
// because the service keeps starting tasks in the group until someone changes it. A launch template that names the
// group would be listed too, but as [Dangling]: AWS allows the delete, and the next launch fails.
//
// Holders returns no error. If AWS denies ec2:DescribeNetworkInterfaces, the usage has whatever the other calls
// found, and a [Gap] that names the action to allow. An empty list of holders therefore means that the group is
// unused only if [Usage.Found] is set and no gap has the effect [HoldersUnseen].
//
// # Terms
//
// A holder is a thing in AWS that keeps another from being deleted. A kind is a sort of AWS resource whose delete can
// be checked, such as a security group or an S3 bucket. A [Lookup] finds the holders of resources of one kind, and
// [LookupFor] returns the lookup of each kind. [Actions] lists the IAM actions that the lookups need.
//
// # Inventories
//
// [Client.TakeInventory] asks a different question: what a resource contains, and which backups would outlive it.
// For a queue the answer is a count of messages, and for an RDS instance it is the newest manual snapshot. These calls
// read metadata and never the data itself. inventory.go lists the inventories.
//
// # Files
//
// A lookup is in the file that is named after its service and resource, such as iam_role.go. The SDK operations of a
// service are listed in the file that is named after the service, such as iam.go, or at the top of the service's only
// file.
package awsdeps
