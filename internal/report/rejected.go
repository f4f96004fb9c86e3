package report

import (
	"cmp"
	"fmt"
	"slices"

	"replaceguard/internal/fix"
	"replaceguard/internal/model"
	"replaceguard/internal/props"
	"replaceguard/internal/prose"
	"replaceguard/internal/rejection"
	"replaceguard/plan"
)

// RejectedEdit returns the finding for an edit in place that is refused.
func RejectedEdit(r *rejection.Rejected) Finding {
	return Finding{
		On: r.Resource, Certainty: r.Certainty, Impact: Failure, Fixes: r.Fixes, FromAWS: r.FromAWS,
		Cause: prose.Capitalize(r.Stack.StoredOf(r.Change).Label()) + " " + r.Problem + ".",
		Notes: []string{failsWith(r.Certainty, r.Error)},
	}
}

func failsWith(certainty model.Certainty, code string) string {
	return "The update " + certainty.Modal() + " fail with " + code + "."
}

// Overflow returns the finding for a count that exceeds its limit.
func Overflow(stack model.Stack, o *rejection.Overflow, fixes []fix.Fix) Finding {
	code := o.Limit.Error
	if o.Newest.Op == plan.Keep {
		code = cmp.Or(o.Limit.ErrorInPlace, code)
	}
	found := Finding{
		On: o.Subject(), Certainty: o.Certainty, Impact: Failure, Fixes: fixes, RowsAreProse: true,
		Notes: []string{failsWith(o.Certainty, code)},
	}
	numbers := fmt.Sprintf("would have %s %s; the limit is %s.", prose.Number(o.Count), o.Limit.Counts, prose.Number(o.Allowed))
	only := o.Adding[0]
	switch {
	case o.Limit.PerRegion && len(o.Adding) == 1 && only.Op == plan.Replace && only.RemovesAtEnd:
		found.Cause = WhyRemoved(stack.Mode, only.Called(o.Limit.Noun)) + " Pulumi creates the new one first, so the region " + numbers
	case o.Limit.PerRegion:
		found.Cause = "The region " + numbers
	default:
		found.Cause = prose.Capitalize(parentLabel(o)) + " " + numbers
		found.FromAWS = []string{o.ID}
	}
	if o.Quota > 0 {
		found.Notes = append(found.Notes, "That limit is the account's quota, as AWS reports it.")
	}
	// A table adds nothing if the resource in the first line is the only one that counts.
	isOnlyOne := len(o.Adding) == 1 && only.Resource == o.Subject() && (o.Parent.Exists() || o.Limit.PerRegion && only.Op == plan.Replace)
	isOther := func(effect rejection.Effect) bool { return effect.TallyStep != only.TallyStep }
	if !isOnlyOne || slices.ContainsFunc(slices.Concat(o.FreedInTime, o.FreedTooLate), isOther) {
		found.Rows = overflowRows(o)
	}
	return found
}

// parentLabel names a parent outside the stack by its name in AWS, unless that is a secret.
func parentLabel(o *rejection.Overflow) string {
	switch {
	case o.Parent.Exists():
		return o.Parent.Called(o.Limit.Noun).Label()
	case o.ID == "":
		return "the " + o.Limit.Noun + " of " + o.Newest.Quoted()
	}
	isSecretName := func(value props.Value) bool { return value.Secret() && value.Text() == o.ID }
	return o.Limit.Noun + " " + props.String(o.ID).SecretIf(o.Newest.Inputs().Has(isSecretName)).Display()
}

func overflowRows(o *rejection.Overflow) (rows [][]string) {
	if o.Start > 0 {
		rows = append(rows, []string{"before the update", "has " + prose.Number(o.Start)})
	}
	for _, effect := range o.FreedTooLate {
		when := "perhaps too late"
		if effect.RemovesAtEnd {
			when = "but only at the end of the update"
		} else if o.Certainty.Sure {
			when = "but too late"
		}
		rows = append(rows, []string{effect.Quoted(), "frees " + prose.Number(effect.Amount) + ", " + when})
	}
	for _, effect := range o.FreedInTime {
		rows = append(rows, []string{effect.Quoted(), "frees " + prose.Number(effect.Amount)})
	}
	for _, effect := range o.Adding {
		rows = append(rows, []string{effect.Quoted(), "adds " + prose.Number(effect.Amount)})
	}
	return rows
}
