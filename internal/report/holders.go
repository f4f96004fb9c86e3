package report

import (
	"fmt"
	"strings"

	"replaceguard/awsdeps"
	"replaceguard/internal/fate"
	"replaceguard/internal/props"
	"replaceguard/internal/prose"
)

// inThisStack comes before the logical name of the resource that controls a holder.
const inThisStack = "this stack: "

// holderRow returns the columns of a holder: what it is, its details, and who manages it.
// The holder must have its secrets hidden already.
func holderRow(holder fate.JudgedHolder) []string {
	if holder.IsLock() {
		return []string{holder.Title(), "see " + prose.Conjoin(prose.Wrapped("`", holder.Lock.Properties)), holder.Why}
	}
	return []string{holder.Title(), detailsColumn(holder), ownerColumn(holder)}
}

func detailsColumn(holder fate.JudgedHolder) string {
	var details []string
	if holder.Detail != "" {
		details = append(details, holder.Detail)
	}
	if holder.Behavior.RunsInstances && len(holder.Instances) > 0 {
		details = append(details, counted(holder.Instances, "instance"))
	} else if len(holder.Interfaces) > 0 && !holder.Behavior.UnownedInterface {
		details = append(details, counted(holder.Interfaces, "interface"))
	}
	return strings.Join(details, ", ")
}

func ownerColumn(holder fate.JudgedHolder) string {
	var parts []string
	switch {
	case holder.OwnerIsOnlyContainer:
		parts = append(parts, "not managed by this stack")
	case holder.Owner.Exists():
		parts = append(parts, inThisStack+holder.Owner.URN.Name())
	case !isOwnerUnknown(holder):
		parts = append(parts, "outside this stack")
	case holder.ManagedBy == "":
		parts = append(parts, "owner unknown")
	}
	// The row says "tagged for" and not "managed by", because a resource can inherit its tags from another.
	if holder.ManagedBy != "" {
		parts = append(parts, "tagged for "+holder.ManagedBy)
	}
	// Why a listener stays says nothing about a rule that someone added to it by hand, for example.
	whyIsAboutContainer := holder.OwnerIsOnlyContainer && holder.Fate == fate.Stays
	if holder.Why != "" && !whyIsAboutContainer {
		parts = append(parts, holder.Why)
	}
	return strings.Join(parts, ", ")
}

func isOwnerUnknown(holder fate.JudgedHolder) bool {
	isPassingInterface := holder.Grip == awsdeps.Loose && holder.Behavior.UnownedInterface
	return holder.Grip == awsdeps.Untraced || isPassingInterface || mayBeInStack(holder)
}

// mayBeInStack reports a holder that may be a resource of the stack which the pack cannot recognize by its secret name.
func mayBeInStack(holder fate.JudgedHolder) bool {
	return holder.Name == props.Redacted && holder.Grip != awsdeps.Firm
}

func isOrMayBeInStack(holder fate.JudgedHolder) bool {
	isInStack := holder.Owner.Exists() && !holder.OwnerIsOnlyContainer
	return isInStack || mayBeInStack(holder)
}

// counted returns text such as "2 interfaces (eni-1, eni-2)".
func counted(ids []string, noun string) string {
	shown := strings.Join(ids[:min(len(ids), prose.MostNames)], ", ")
	if len(ids) > prose.MostNames {
		shown += ", ..."
	}
	return fmt.Sprintf("%s (%s)", prose.Count(len(ids), noun), shown)
}
