package policies

import (
	"fmt"
	"strings"

	"replaceguard/awsdeps"
	"replaceguard/internal/props"
	"replaceguard/plan"
)

// Holder is a holder of a violation's resource, for tools.
type Holder struct {
	awsdeps.Holder
	Region string
	// URN is the resource of the stack that controls the holder, if any.
	URN  plan.URN
	Fate string
	Why  string
}

func (rm *removal) report(holds []hold, clean func(string) string) []Holder {
	var holders []Holder
	for _, h := range holds {
		holder := Holder{Holder: h.Holder, Region: rm.region, Fate: string(h.fate), Why: clean(h.why)}
		holder.ID, holder.Name, holder.Detail = clean(h.ID), clean(h.name()), clean(h.Detail)
		if h.hidesDetail() {
			holder.Detail = ""
		}
		if h.owner != nil {
			holder.URN = h.owner.URN
		}
		holders = append(holders, holder)
	}
	return holders
}

// name hides a name that AWS gave back but the stack keeps secret.
func (h hold) name() string {
	if h.hides("name", "identifier", "clusterIdentifier") {
		return props.Redacted
	}
	return h.Name
}

func (h hold) hides(properties ...string) bool {
	for _, property := range properties {
		if h.owner != nil && h.owner.Old != nil && h.owner.Old.Property(property).Has(props.Value.Secret) {
			return true
		}
	}
	return false
}

func (h hold) hidesDetail() bool { return h.Type == awsdeps.Interface && h.hides("description") }

func (h hold) title() string { return string(h.Type) + " " + h.name() }

func (h hold) row() []string {
	var details []string
	if h.Detail != "" && !h.hidesDetail() {
		details = append(details, h.Detail)
	}
	if h.Type == awsdeps.AutoScalingGroup && len(h.Instances) > 0 {
		details = append(details, counted(h.Instances, "instance"))
	} else if len(h.Interfaces) > 0 && h.Type != awsdeps.Interface {
		details = append(details, counted(h.Interfaces, "interface"))
	}
	where := "outside this stack"
	switch {
	case h.owner != nil && !h.governed():
		where = "not managed by this stack"
	case h.owner != nil:
		where = "this stack: " + h.owner.URN.Name()
	case h.Grip == awsdeps.Untraced || h.Grip == awsdeps.Loose && h.Type == awsdeps.Interface:
		where = "owner unknown"
	}
	if h.why != "" && (h.owner == nil || h.governed()) {
		where += ", " + h.why
	}
	return []string{h.title(), strings.Join(details, ", "), where}
}

// governed is false for a listener or rule that only hangs off a resource of the stack.
func (l link) governed() bool {
	own, isPart := map[awsdeps.HolderType]string{
		awsdeps.Listener: typeListener, awsdeps.ListenerRule: typeListenerRule, awsdeps.ListenerCertificate: typeListenerCertificate,
	}[l.Type]
	return !isPart || canonical(l.owner.Type) == own
}

func counted(ids []string, noun string) string {
	shown := strings.Join(ids[:min(len(ids), mostNames)], ", ")
	if len(ids) > mostNames {
		shown += ", ..."
	}
	return fmt.Sprintf("%s (%s)", count(len(ids), noun), shown)
}

func rowsOf(holds []hold) [][]string {
	var rows [][]string
	for _, h := range holds {
		rows = append(rows, h.row())
	}
	return rows
}
