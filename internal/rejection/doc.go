// Package rejection decides which creates and edits AWS, or the provider, will refuse. It makes no call itself.
//
// An edit is judged by itself. [Edits] pairs each resource that the update keeps with the [model.EditRule]s of its type,
// the survey asks AWS how the resource is set up now, and [JudgeEdit] runs each rule.
//
// A [model.Limit] can involve many resources. Suppose that a role has 20 policies attached, which is its quota, and that
// the program drops the attachment "old" and adds the attachment "new":
//
//   - A [Ledger] reads both resources (steps.go), and puts them in one [model.Tally] for the role (ledger.go).
//   - The survey asks AWS which policies the role has, since another stack may have attached some.
//   - count.go works out the highest count during the update. Pulumi deletes "old" only at the end, so that is 21.
//   - The survey asks AWS for the account's quota, and [Overflows] compares the two.
package rejection
