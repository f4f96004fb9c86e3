package report

import (
	"fmt"
	"slices"

	"replaceguard/internal/fate"
	"replaceguard/internal/fix"
	"replaceguard/internal/model"
	"replaceguard/internal/prose"
	"replaceguard/plan"
)

// Held returns the finding for a delete that holders will or may block. Several policies report such a delete.
func Held(mode plan.Mode, d *fate.Delete, fixes []fix.Fix) Finding {
	topic := []*plan.Change{d.Change}
	holders := d.Judged.Obstacles()
	found := Finding{
		On:        d.Resource,
		Certainty: d.Refusal(),
		Cause:     heldCause(mode, d, holders),
		Holders:   holders,
		Delete:    d,
		Notes:     heldNotes(mode, d, holders),
		Fixes:     fixes,
		Impact:    Failure,
		Topics:    topic,
		Explains:  topic,
	}
	// A merged finding has one fix, which is to free the resources of their holders. Any other fix would get lost.
	onlyFreesIt := len(fixes) == 1 && !fixes[0].Has(fix.DeployFirst, fix.Retain, fix.TurnOff, fix.AcceptLoss)
	if onlyFreesIt {
		found.Plural = "These " + StillUse(holders) + " them:"
	}
	return found
}

func heldCause(mode plan.Mode, d *fate.Delete, holders fate.JudgedHolders) string {
	why := WhyRemoved(mode, d.Resource)
	verb := StillUse(holders)
	may := ""
	if holders[0].Fate == fate.Unknown {
		may = "may "
	}
	switch {
	case slices.ContainsFunc(holders, fate.JudgedHolder.IsLock):
		return fmt.Sprintf("%s Its own settings %srefuse the delete:", why, may)
	case d.Kind().Refusal == model.NotEmpty:
		return fmt.Sprintf("%s These %sstand in the way, since only an empty one can be deleted:", why, may)
	case d.Kind().IsUsedIndirectly():
		return fmt.Sprintf("%s These %s it, through a %s:", why, verb, d.Kind().UsedVia)
	case d.Order != plan.DeleteLast:
		return fmt.Sprintf("%s %s, while these %s it:", why, WhyFirst(d.Resource), verb)
	case d.Op == plan.Replace:
		return fmt.Sprintf("%s The old one is deleted last, and these %s it then:", why, verb)
	}
	return fmt.Sprintf("%s These %s it:", why, verb)
}

func heldNotes(mode plan.Mode, d *fate.Delete, holders fate.JudgedHolders) []string {
	notes := []string{howItFails(mode, d)}
	if removed := PartsRemovedFirst(d, holders); removed != "" {
		notes = append(notes, fmt.Sprintf("That %s be an outage, not only a wait: %s first, and %s.",
			d.Refusal().Modal(), removed, d.Kind().WithoutParts))
	}
	if late := changedTooLate(d, holders); len(late) > 0 {
		notes = append(notes, fmt.Sprintf(
			"Changing %s in this update is too late: a delete reads the state that the last update left.",
			prose.Conjoin(late)))
	}
	if d.Kind().WhyHoldersCannotMove != "" && d.Op == plan.Replace {
		notes = append(notes, d.Kind().WhyHoldersCannotMove)
	}
	leftTheProgram := d.Op == plan.Delete && !d.Old.PendingDelete
	if mode == plan.Previewing && leftTheProgram && d.Refusal().Sure {
		notes = append(notes, "One that is declared inside an `apply`, or now read with `get`, can look like this: "+
			"if so, put it in an ignore list.")
	}
	return notes
}

// changedTooLate returns the inputs that would let the delete through, but that change in the same update as the delete.
// Setting `forceDestroy` while also replacing the bucket does not help, for example: the old bucket keeps its old inputs.
func changedTooLate(d *fate.Delete, holders fate.JudgedHolders) (late []string) {
	var properties []string
	for _, option := range d.Decl.Delete.ForceOptions {
		if option.Loses != "" {
			properties = append(properties, option.Property)
		}
	}
	for _, holder := range holders {
		if holder.IsLock() {
			properties = append(properties, holder.Lock.Properties...)
		}
	}
	for _, property := range properties {
		before, after := d.Old.Inputs().Get(property), d.Inputs().Get(property)
		changed := before.Text() != after.Text() && !before.Sealed()
		onlySpellsOutDefault := !before.True() && after.Text() == "false"
		if changed && !onlySpellsOutDefault {
			late = append(late, "`"+property+"`")
		}
	}
	return late
}

// StillUse returns "still use" or "may still use". The surest holder must come first, as it does in Obstacles.
func StillUse(obstacles fate.JudgedHolders) string {
	if obstacles[0].Fate != fate.Unknown {
		return "still use"
	}
	return "may still use"
}

// howItFails returns the sentence that says how long the delete takes to fail, and with which error.
func howItFails(mode plan.Mode, d *fate.Delete) string {
	subject := "The update " + d.Refusal().Modal()
	if mode == plan.Destroying {
		subject = "The destroy " + d.Refusal().Modal()
	} else if d.Refusal().Likely {
		subject = "Unless this update also moves them, which only a preview shows, it will"
	}
	if wait := fatalWait(d); wait != "" {
		return fmt.Sprintf("%s wait %s, then fail with a timeout.", subject, wait)
	}
	code := d.Kind().ErrorCode
	for _, holder := range d.Judged.Obstacles() {
		if holder.IsLock() {
			return fmt.Sprintf("%s fail with %s.", subject, holder.Lock.Error)
		}
		if holder.Behavior.AbortError != "" && len(holder.Interfaces) > 0 {
			return fmt.Sprintf("%s fail with %s, or with %s.", subject, code, holder.Behavior.AbortError)
		}
	}
	if retry := d.Decl.Delete.RetryFor(d.Old); retry > 0 {
		return fmt.Sprintf("%s retry for %s, then fail with %s.", subject, prose.Duration(retry), code)
	}
	return fmt.Sprintf("%s fail with %s.", subject, code)
}

// PartsRemovedFirst says what removes parts of a resource while holders still rely on them, or returns "".
// Pulumi deletes a security group's standalone rules before the group, for example, which cuts off its instances.
func PartsRemovedFirst(d *fate.Delete, holders fate.JudgedHolders) string {
	// An entry in another resource's list, such as a rule that refers to the group, runs nothing that could suffer.
	reliesOnParts := func(holder fate.JudgedHolder) bool { return !holder.Behavior.Entry }
	if !slices.ContainsFunc(holders, reliesOnParts) {
		return ""
	}
	option := d.HarmfulForceOption()
	if option.Property != "" && !d.Retained && fatalWait(d) == "" {
		return "`" + option.Property + "` " + option.Effect
	}
	if len(d.DeletedParts) == 0 {
		return ""
	}
	count := prose.Count(len(d.DeletedParts), d.DeletedParts[0].Decl.Part.Noun)
	return fmt.Sprintf("Pulumi strips %s (%s) from it", count, prose.Enumerate(QuoteAll(d.DeletedParts)))
}

// QuoteAll returns the logical name of each resource, in quotes.
func QuoteAll(resources []model.Resource) (names []string) {
	for _, r := range resources {
		names = append(names, r.Quoted())
	}
	return names
}
