package plan

// Answer is a yes or no that may be uncertain. The values are ordered, so min acts as "and" and max acts as "or".
type Answer int

// The answers.
const (
	No Answer = iota
	Maybe
	Yes
)
