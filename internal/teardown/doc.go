// Package teardown works out what has to be done before `pulumi destroy` can succeed. It calls nothing, and package
// report words its result as numbered steps.
//
// Take a stack with a bucket that has objects, a database with deletion protection, and a security group that a
// hand-made network interface uses. The user wants to keep the data. [Make] then decides in two passes:
//
//  1. What stays in AWS (retain.go). The bucket is retained, and with it its KMS key and its public access block. The
//     database gets a final snapshot instead, because a retained database would keep its subnets and VPC from being deleted.
//  2. What frees the rest (unblock.go). The database's protection is turned off, and the interface has to go.
//
// The order matters: there is no point in deleting someone's interface if its security group stays after all.
//
// A destroy reads only the state, so every change to the program must be deployed first. None of these changes depends
// on another, so one deployment takes them all.
//
// The glossary in docs/design.md explains "holder", "lock", "kind" and "data store".
package teardown
