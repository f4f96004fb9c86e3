// Package loss decides which data an update destroys. Like packages fate and conflict, it calls nothing.
//
// Suppose that a program gives a DynamoDB table another `hashKey`, which replaces the table.
//
//  1. [AtRisk] goes by the state. It keeps the table, because the table is not retained and is no replica.
//  2. Package survey asks AWS what the table contains.
//  3. [Decide] drops the table if AWS shows that nothing is lost, or that the delete will be refused. Otherwise it
//     returns a [Loss], which says how sure the delete is and whether it leaves a copy, such as a final snapshot.
//
// The other files each answer one more question. renames.go finds the new resource that is an old one under another
// name. needs.go finds what kept data still needs, such as its KMS key. edits.go finds the changes in place that destroy
// data or remove a safeguard, and safeguards.go the data that has no safeguard at all.
package loss
