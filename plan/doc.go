// Package plan works out what an update will do to each resource. The engine tells a policy pack no operation, diff
// or old state, so this package derives them from a stack export and from what the engine does send.
//
// Suppose that a program changes the description of a security group named "web". The stack export has the group as
// it is today, which is a [Record]. During the preview the engine sends the group's new inputs, a [Registration]. At
// the end of the preview the engine lists the resources that remain with their planned outputs, each a [Survivor].
// [Stack.Preview] joins the three into one [Change]. The planned id is unknown, so the operation is [Replace]. The
// type's [Traits] say that `description` forces a replacement, and that the provider deletes the old group first
// when the program has chosen the name. So the Change has the cause "description", the order [DeleteFirst] and the
// reason [FixedName].
//
// The package knows no AWS type. Its caller passes a [Catalog] with the traits of each type.
package plan
