package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/dustin/go-humanize"

	"replaceguard/internal/awsterms"
	"replaceguard/internal/fix"
	"replaceguard/internal/loss"
	"replaceguard/internal/model"
	"replaceguard/internal/prose"
	"replaceguard/plan"
)

// DataLoss words a delete that destroys data: what causes it, what is lost, and what survives.
// changed has the inputs of which one replaces the resource, if the plan does not know which.
func DataLoss(mode plan.Mode, l *loss.Loss, changed []string, needs []loss.Need, fixes []fix.Fix) Finding {
	found := Finding{
		On: l.Resource, Certainty: l.Certainty, Impact: Loss, OnlyWarns: !l.IsBeyondRecovery(),
		Cause:   strings.TrimSpace(whyDeleted(mode, l.Resource, l.Label(), changed) + " " + aboutSuccessor(l)),
		Notes:   LostAndSurviving(l),
		Fixes:   fixes,
		FromAWS: NamesFromAWS(l),
	}
	if len(needs) > 0 && !l.IsBeyondRecovery() {
		found.Notes = append(found.Notes, "That copy cannot be read without "+needed(needs)+", which is deleted too.")
	}
	// A create that fails ends the update before a delete that comes last, so the finding about it says all.
	if l.Order == plan.DeleteLast {
		found.Topics = []*plan.Change{l.Change}
	}
	return found
}

// DataDeleted words a delete that an update with no preview has made already.
func DataDeleted(l *loss.Loss) Finding {
	cause, certainty := "The update has deleted the old "+l.Label()+".", model.Certain
	if l.Op == plan.Undecided && !l.Old.PendingDelete {
		cause = "The update has deleted " + l.Label() + ", unless the program now reads it with `get`."
		certainty = model.Certainty{}
	}
	return Finding{
		On: l.Resource, Certainty: certainty, Impact: Caution, OnlyWarns: true,
		Cause: cause + " To be warned before such a delete, run a preview.",
		Notes: []string{"Lost: " + WhatIsLost(l) + ", unless it was empty.", "Survives: " + WhatSurvives(l) + "."},
	}
}

// aboutSuccessor says what the program gets in place of the data.
func aboutSuccessor(l *loss.Loss) string {
	newOne := cmp.Or(l.Store.NewOne, "The new one starts empty.")
	successor := l.Successor()
	switch {
	case len(l.Renamed) > 1:
		return "It may have been renamed without an alias. " + newOne
	case !successor.Exists():
		return ""
	case successor.Imported:
		return "The imported one takes its place."
	}
	for _, input := range l.Store.StartsFrom {
		if len(successor.Inputs().Get(input).Texts()) > 0 {
			newOne = "The new one has only what its `" + input + "` gives it."
		}
	}
	if l.Op == plan.Delete {
		return successor.Quoted() + " looks like the same one, renamed or moved without an alias. " + newOne
	}
	return newOne
}

// LostAndSurviving returns the lines "Lost:" and "Survives:", and then why AWS did not say more, if it did not.
func LostAndSurviving(l *loss.Loss) []string {
	lines := []string{"Lost: " + WhatIsLost(l) + "." + noCopyTaken(l), "Survives: " + WhatSurvives(l) + "."}
	if len(l.Encrypts) > 0 {
		var labels []string
		for _, user := range l.Encrypts {
			labels = append(labels, user.Store.Noun+" "+user.Quoted())
		}
		lines = slices.Insert(lines, 1, "In this stack it has encrypted "+prose.Enumerate(sortedSet(labels))+".")
	}
	switch {
	case l.NoAnswer != "":
		lines = append(lines, "AWS did not say what it holds: "+l.NoAnswer+".")
	case l.NoBackups != "":
		lines = append(lines, "AWS did not list all of its backups: "+l.NoBackups+".")
	}
	return lines
}

// WhatIsLost completes "Lost:".
func WhatIsLost(l *loss.Loss) string {
	var parts []string
	if l.LosesContents {
		contents := l.Store.Contents
		if l.NoAnswer != "" {
			contents = "whatever it holds, that is, " + contents
		}
		if amounts := amountsOf(l); len(amounts) > 0 {
			contents += " (" + strings.Join(amounts, "; ") + ")"
		}
		parts = append(parts, contents)
		if l.Store.AlsoLoses != nil {
			parts = append(parts, l.Store.AlsoLoses(l.Old.Property))
		}
	}
	if l.LosesIdentity {
		parts = append(parts, l.Store.Identity.What)
	}
	return prose.Conjoin(slices.DeleteFunc(parts, func(part string) bool { return part == "" }))
}

// amountsOf returns what the state and AWS show of the data, such as "about 1,200 items" and "3 MB".
func amountsOf(l *loss.Loss) (amounts []string) {
	if l.Store.Size != nil && l.Store.Size(l.Old.Property) != "" {
		amounts = append(amounts, l.Store.Size(l.Old.Property))
	}
	inventory := l.Inventory
	if inventory.Count > 0 && l.Store.Items != "" {
		amounts = append(amounts, itemsCounted(l))
	}
	if inventory.Bytes > 0 {
		amounts = append(amounts, humanize.Bytes(uint64(inventory.Bytes)))
	}
	if !inventory.LastUsed.IsZero() {
		amounts = append(amounts, "last used on "+inventory.LastUsed.UTC().Format(time.DateOnly))
	}
	return amounts
}

func itemsCounted(l *loss.Loss) string {
	inventory := l.Inventory
	noun := l.Store.Items
	if inventory.Count == 1 {
		noun = l.Store.Item
	}
	qualifier := map[awsterms.Precision]string{awsterms.About: "about ", awsterms.AtLeast: "at least "}[inventory.Precision]
	text := qualifier + prose.Number(int(inventory.Count)) + " " + noun
	switch {
	case len(inventory.Examples) == 0 || l.HasSecretName():
		return text
	case int64(len(inventory.Examples)) == inventory.Count && inventory.Precision == awsterms.Exactly:
		return text + ": " + prose.Conjoin(inventory.Examples)
	}
	return text + ", such as " + prose.Conjoin(inventory.Examples)
}

// noCopyTaken returns a sentence such as " No final snapshot is taken.", or "".
func noCopyTaken(l *loss.Loss) string {
	if len(l.Left)+len(l.MayBeLeft) > 0 || len(l.Store.Copies) == 0 {
		return ""
	}
	usual := l.Store.Copies[0]
	return " " + cmp.Or(usual.Without, "No "+usual.Noun+" is taken.")
}

// WhatSurvives completes "Survives:".
func WhatSurvives(l *loss.Loss) string {
	copies := CopiesOf(l)
	switch {
	case len(copies) > 0:
		return strings.Join(copies, "; and ")
	case l.NoAnswer != "" || l.NoBackups != "":
		return "no copy that is known"
	}
	return "nothing, unless it was copied elsewhere"
}

// CopiesOf describes the copies that the delete leaves, and the newest of those that exist already.
func CopiesOf(l *loss.Loss) (copies []string) {
	for _, left := range l.Left {
		copies = append(copies, left.Describe(l.Old.Property))
	}
	for _, possible := range l.MayBeLeft {
		copies = append(copies, "perhaps a "+possible.Noun+", depending on a secret input that the pack cannot read")
	}
	if backup := l.Inventory.NewestBackup; backup != nil {
		title := backup.Type
		if backup.Name != "" && !l.HasSecretName() {
			title += " " + backup.Name
		}
		copies = append(copies, title+", "+prose.Age(time.Since(backup.Taken)))
	}
	return copies
}

// NamesFromAWS returns the Finding.FromAWS for any text about a loss.
func NamesFromAWS(l *loss.Loss) []string {
	names := slices.Clone(l.Inventory.Examples)
	if l.Inventory.NewestBackup != nil {
		names = append(names, l.Inventory.NewestBackup.Name)
	}
	return append(names, quoted.FindAllString(l.NoAnswer+l.NoBackups, -1)...)
}

// needed names what kept data needs, as in `its KMS key "key" and its public access block "block"`.
func needed(needs []loss.Need) string {
	var names []string
	for _, need := range needs {
		names = append(names, "its "+need.Noun+" "+need.Quoted())
	}
	return prose.Conjoin(names)
}

// NeedsDeleted words a retained resource that loses what it needs.
func NeedsDeleted(mode plan.Mode, s model.Stored, needs []loss.Need, fixes []fix.Fix) Finding {
	run := "update"
	if mode == plan.Destroying {
		run = "destroy"
	}
	found := Finding{On: s.Resource, Certainty: model.Certain.Unless(s.Doubt), Impact: Loss, OnlyWarns: true, Fixes: fixes}
	found.Cause = fmt.Sprintf("%s stays in AWS, but the %s deletes %s.", prose.Capitalize(s.Label()), run, needed(needs))
	for _, need := range needs {
		found.Certainty = found.Certainty.Unless(need.Doubt)
		note := "Without its " + need.Noun + ", a policy or an ACL can make the data public."
		if need.IsKey {
			note = "Without its " + need.Noun + ", the data cannot be read."
		}
		found.Notes = append(found.Notes, note)
	}
	found.Notes = slices.Compact(found.Notes)
	return found
}
