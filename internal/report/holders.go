package report

import (
	"fmt"
	"strings"

	"replaceguard/awsdeps"
	"replaceguard/internal/fate"
	"replaceguard/internal/props"
	"replaceguard/internal/prose"
)

// Shown returns a holder that has been through Mask.Holders, less what its owner keeps secret.
func Shown(hold fate.JudgedHolder) awsdeps.Holder {
	holder := hold.Holder
	holder.Name, holder.Detail, holder.ManagedBy = hold.ShownName(), detail(hold), manager(hold)
	return holder
}

// mayBeOwn reports a holder that may be the stack's own, under a secret name.
func mayBeOwn(hold fate.JudgedHolder) bool {
	return hold.Name == props.Redacted && hold.Grip != awsdeps.Firm
}

// manager is empty for a holder that is, or may be, of the stack.
func manager(hold fate.JudgedHolder) string {
	if hold.Owner.Exists() && !hold.OwnerIsOnlyContainer || mayBeOwn(hold) {
		return ""
	}
	return hold.ManagedBy
}

func detail(hold fate.JudgedHolder) string {
	if hold.Behavior.UnownedInterface && hold.Hides("description") || hold.Hides("arn") {
		return ""
	}
	return hold.Detail
}

const unknownOwner, ownedBy = "owner unknown", "this stack: "

func row(hold fate.JudgedHolder) []string {
	if hold.IsLock() {
		return []string{hold.Title(), "see " + prose.Conjoin(prose.Wrapped("`", hold.Lock.Properties)), hold.Why}
	}
	var details []string
	if detail(hold) != "" {
		details = append(details, hold.Detail)
	}
	if hold.Behavior.RunsInstances && len(hold.Instances) > 0 {
		details = append(details, counted(hold.Instances, "instance"))
	} else if len(hold.Interfaces) > 0 && !hold.Behavior.UnownedInterface {
		details = append(details, counted(hold.Interfaces, "interface"))
	}
	where := "outside this stack"
	switch {
	case hold.OwnerIsOnlyContainer:
		where = "not managed by this stack"
	case hold.Owner.Exists():
		where = ownedBy + hold.Owner.URN.Name()
	case hold.Grip == awsdeps.Untraced, mayBeOwn(hold), hold.Grip == awsdeps.Loose && hold.Behavior.UnownedInterface:
		where = unknownOwner
	}
	// Tags are only a claim, and one that a resource can inherit.
	if manager(hold) != "" {
		where = strings.TrimPrefix(where+", ", unknownOwner+", ") + "tagged for " + hold.ManagedBy
	}
	// Why a container stays says nothing of a holder that it does not govern.
	if hold.Why != "" && (!hold.OwnerIsOnlyContainer || hold.Fate != fate.Stays) {
		where += ", " + hold.Why
	}
	return []string{hold.Title(), strings.Join(details, ", "), where}
}

func counted(ids []string, noun string) string {
	shown := strings.Join(ids[:min(len(ids), prose.MostNames)], ", ")
	if len(ids) > prose.MostNames {
		shown += ", ..."
	}
	return fmt.Sprintf("%s (%s)", prose.Count(len(ids), noun), shown)
}
