package model

// Certainty says whether something, such as a failed delete, is sure to happen. The zero value means that it is not
// sure, and that the finding gives the reason in another way.
type Certainty struct {
	Sure bool
	// Likely is set when a running update will fail unless a later step prevents that, such as a step that moves a
	// holder. Only a preview shows the later steps.
	Likely bool
	// Doubt, if set, says why the outcome is not sure, as in "an update that leaves resources out may skip the delete".
	Doubt string
}

// Certain is the Certainty of an outcome that is sure.
var Certain = Certainty{Sure: true}

// Unsure returns the Certainty of an outcome that is in doubt for this reason.
func Unsure(doubt string) Certainty { return Certainty{Doubt: doubt} }

// Unless makes the outcome unsure if doubt is not empty. If there already is a doubt, that first one is kept.
func (c Certainty) Unless(doubt string) Certainty {
	if doubt == "" || c.Doubt != "" {
		return c
	}
	return Unsure(doubt)
}

// If makes the outcome neither sure nor likely when the condition is false. It adds no reason.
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
