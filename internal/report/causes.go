package report

import (
	"fmt"
	"strings"

	"replaceguard/internal/model"
	"replaceguard/internal/prose"
	"replaceguard/plan"
)

// WhyRemoved returns the sentence that says why a resource is deleted or replaced.
func WhyRemoved(mode plan.Mode, r model.Resource) string { return whyRemoved(mode, r, r.Label()) }

func whyRemoved(mode plan.Mode, r model.Resource, label string) string {
	switch {
	case mode == plan.Destroying:
		return "The destroy deletes " + label + "."
	case r.Op == plan.Delete && r.Old.PendingDelete:
		return "An earlier update left the old " + label + " to be deleted."
	case r.Op == plan.Delete:
		return prose.Capitalize(label) + " is no longer in the program."
	}
	verb := replaces(r)
	if r.Trigger != "" {
		return fmt.Sprintf("%s %s %s.", prose.Capitalize(r.Trigger), verb, label)
	}
	changed := strings.Join(prose.Wrapped("`", r.Suspects), " or ")
	// The properties that are sure to replace the resource come first. If there are any, the rest do not matter.
	known := len(r.Causes) - len(r.Suspects)
	if known > 0 {
		changed = prose.Conjoin(prose.Wrapped("`", r.Causes[:known]))
	}
	return fmt.Sprintf("Changing %s %s %s.", changed, verb, label)
}

func replaces(r model.Resource) string {
	if r.Doubt != "" {
		return "may replace"
	}
	return "replaces"
}

// WhyFirst returns the clause that says why a replacement is delete-first.
func WhyFirst(r model.Resource) string {
	verb := "makes"
	if r.Order == plan.EitherOrder {
		verb = "may make"
	}
	subject := "Its provider"
	switch r.Reason {
	case plan.FixedName:
		subject = "Its fixed name"
	case plan.Option:
		subject = "Its `deleteBeforeReplace` option"
	case plan.Autonaming:
		subject = "The stack's autonaming mode has no random part, which"
	case plan.Upstream:
		subject = "It depends on " + model.Quoted(r.Root) + ", whose own delete-first"
	case plan.NoReason, plan.ProviderRule:
	}
	return subject + " " + verb + " Pulumi delete it first"
}
