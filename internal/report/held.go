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

// Held words a delete that has obstacles. Several policies report one.
func Held(mode plan.Mode, d *fate.Delete, fixes []fix.Fix) Finding {
	topic := []*plan.Change{d.Change}
	found := Finding{
		On: d.Resource, Certainty: d.Refusal(), Delete: d, Holders: d.Judged.Obstacles(), Fixes: fixes, Impact: Failure, Topics: topic, Explains: topic,
	}
	verb := StillUse(found.Holders)
	if len(fixes) == 1 && !fixes[0].Has(fix.DeployFirst, fix.Retain, fix.TurnOff, fix.Loses) {
		found.Plural = "These " + verb + " them:"
	}
	may := map[bool]string{true: "may "}[found.Holders[0].Fate == fate.Unknown]
	switch why := WhyRemoved(mode, d.Resource); {
	case slices.ContainsFunc(found.Holders, fate.JudgedHolder.IsLock):
		found.Cause = fmt.Sprintf("%s Its own settings %srefuse the delete:", why, may)
	case d.Kind().Refusal == model.NotEmpty:
		found.Cause = fmt.Sprintf("%s These %sstand in the way, since only an empty one can be deleted:", why, may)
	case d.Kind().IsUsedIndirectly():
		found.Cause = fmt.Sprintf("%s These %s it, through a %s:", why, verb, d.Kind().UsedVia)
	case d.Order != plan.DeleteLast:
		found.Cause = fmt.Sprintf("%s %s, while these %s it:", why, WhyFirst(d.Resource), verb)
	case d.Op == plan.Replace:
		found.Cause = fmt.Sprintf("%s The old one is deleted last, and these %s it then:", why, verb)
	default:
		found.Cause = fmt.Sprintf("%s These %s it:", why, verb)
	}
	found.Notes = append(found.Notes, consequence(mode, d))
	if stripping := PartsRemovedFirst(d, found.Holders); stripping != "" {
		found.Notes = append(found.Notes, fmt.Sprintf("That %s be an outage, not only a wait: %s first, and %s.", found.Certainty.Modal(), stripping, d.Kind().WithoutParts))
	}
	if late := tooLate(d, found.Holders); len(late) > 0 {
		found.Notes = append(found.Notes, fmt.Sprintf("Changing %s in this update is too late: a delete reads the state that the last update left.", prose.Conjoin(late)))
	}
	if d.Kind().WhyHoldersCannotMove != "" && d.Op == plan.Replace {
		found.Notes = append(found.Notes, d.Kind().WhyHoldersCannotMove)
	}
	if mode == plan.Previewing && d.Op == plan.Delete && !d.Old.PendingDelete && found.Certainty.Sure {
		found.Notes = append(found.Notes, "One that is declared inside an `apply`, or now read with `get`, can look like this: if so, put it in an ignore list.")
	}
	return found
}

// tooLate returns the inputs that would have let the delete through, and that change only along with it.
func tooLate(d *fate.Delete, holds fate.JudgedHolders) (late []string) {
	var properties []string
	for _, clearing := range d.Decl.Delete.ForceOptions {
		if clearing.Loses != "" {
			properties = append(properties, clearing.Property)
		}
	}
	for _, hold := range holds {
		if hold.IsLock() {
			properties = append(properties, hold.Lock.Properties...)
		}
	}
	for _, property := range properties {
		before, after := d.Old.Inputs().Get(property), d.Inputs().Get(property)
		if before.Text() != after.Text() && !before.Sealed() && (before.True() || after.Text() != "false") {
			late = append(late, "`"+property+"`")
		}
	}
	return late
}

// StillUse is the verb for some obstacles, which have the surest first.
func StillUse(obstacles fate.JudgedHolders) string {
	if obstacles[0].Fate != fate.Unknown {
		return "still use"
	}
	return "may still use"
}

func consequence(mode plan.Mode, d *fate.Delete) string {
	subject, code := "The update "+d.Refusal().Modal(), d.Kind().ErrorCode
	if mode == plan.Destroying {
		subject = "The destroy " + d.Refusal().Modal()
	} else if d.Refusal().Likely {
		subject = "Unless this update also moves them, which only a preview shows, it will"
	}
	if wait := fatalWait(d); wait != "" {
		return fmt.Sprintf("%s wait %s, then fail with a timeout.", subject, wait)
	}
	for _, hold := range d.Judged.Obstacles() {
		if hold.IsLock() {
			return fmt.Sprintf("%s fail with %s.", subject, hold.Lock.Error)
		}
		if hold.Behavior.AbortError != "" && len(hold.Interfaces) > 0 {
			return fmt.Sprintf("%s fail with %s, or with %s.", subject, code, hold.Behavior.AbortError)
		}
	}
	if retry := d.Decl.Delete.RetryFor(d.Old); retry > 0 {
		return fmt.Sprintf("%s retry for %s, then fail with %s.", subject, prose.Duration(retry), code)
	}
	return fmt.Sprintf("%s fail with %s.", subject, code)
}

// PartsRemovedFirst says what takes away the parts of a resource that some holders rely on, or returns "".
func PartsRemovedFirst(d *fate.Delete, holds fate.JudgedHolders) string {
	switch clears := d.HarmfulForceOption(); {
	case !slices.ContainsFunc(holds, func(hold fate.JudgedHolder) bool { return !hold.Behavior.Entry }):
		return ""
	case clears.Property != "" && !d.Retained && fatalWait(d) == "":
		return "`" + clears.Property + "` " + clears.Effect
	case len(d.DeletedParts) == 0:
		return ""
	}
	return fmt.Sprintf("Pulumi strips %s (%s) from it", prose.Count(len(d.DeletedParts), d.DeletedParts[0].Decl.Part.Noun), prose.Enumerate(QuoteAll(d.DeletedParts)))
}

// QuoteAll names resources as the program does.
func QuoteAll(resources []model.Resource) (names []string) {
	for _, r := range resources {
		names = append(names, r.Quoted())
	}
	return names
}
