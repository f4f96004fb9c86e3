package model

// Unchecked is a check that the pack could not make. The policy `not-checked` reports it.
type Unchecked struct {
	// Of, if set, is the resource that the check was about. Its label is printed after What.
	Of Resource
	// What says what was not checked, such as "what uses".
	What string
	// Cause says why, such as the error that AWS returned.
	Cause string
	// NeverBlocks is set when the check could not have blocked the update, so that its absence does not block either.
	NeverBlocks bool
}

// UnseenDelete records a delete that was not checked because the update had no preview. The Cause is the same for every
// resource, so that the pack prints it once.
func UnseenDelete(r Resource) Unchecked {
	return Unchecked{
		Of: r, What: "what uses", NeverBlocks: true,
		Cause: "an update can check no delete at its end, and the pack saw no preview of this one: run `pulumi preview` first",
	}
}
