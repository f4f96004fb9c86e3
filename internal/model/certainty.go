package model

// Certainty says whether something is sure to happen. The zero value is unsure, for a reason that is given elsewhere.
type Certainty struct {
	Sure bool
	// Likely is set for what is not sure, yet happens unless the rest of a running update averts it.
	Likely bool
	// Doubt, if set, says why it is not.
	Doubt string
}

// Certain is sure.
var Certain = Certainty{Sure: true}

// Unsure has a reason.
func Unsure(doubt string) Certainty { return Certainty{Doubt: doubt} }

// Unless adds a doubt, as plan.Change has one: an empty one is none. The first reason given stands.
func (c Certainty) Unless(doubt string) Certainty {
	if doubt == "" || c.Doubt != "" {
		return c
	}
	return Unsure(doubt)
}

// If is unsure when the condition is false, and adds no reason.
func (c Certainty) If(condition bool) Certainty {
	c.Sure, c.Likely = c.Sure && condition, c.Likely && condition
	return c
}

// Modal returns "will" or "may".
func (c Certainty) Modal() string {
	if c.Sure {
		return "will"
	}
	return "may"
}
