// Package results has a run's findings for tools and pull requests: as JSON, and as Markdown.
package results

import (
	"maps"
	"net/url"
	"slices"
	"strings"

	"replaceguard/awsdeps"
	"replaceguard/internal/model"
	"replaceguard/internal/props"
	"replaceguard/policies"
)

// Status is a verdict, as JSON spells it.
type Status string

// The verdicts.
const (
	Clear      Status = "clear"
	Held       Status = "held"
	Blocked    Status = "blocked"
	NotChecked Status = "not-checked"
)

// Report is the verdict on a preview, an update or a destroy.
type Report struct {
	Status Status `json:"status"`
	// Checked counts the resources of a covered kind that the run coverage.
	Checked  int       `json:"checked"`
	Findings []Finding `json:"findings"`
	// UncheckedTypes are those that it deletes and for which there is no check.
	UncheckedTypes []TypeCount `json:"uncheckedTypes"`
}

// Finding is one violation.
type Finding struct {
	Policy  string         `json:"policy"`
	Level   policies.Level `json:"level"`
	Certain bool           `json:"certain"`
	URN     string         `json:"urn,omitempty"`
	ID      string         `json:"id,omitempty"`
	Message string         `json:"message"`
	Cause   string         `json:"cause"`
	Fixes   []string       `json:"fixes"`
	Holders []Holder       `json:"holders"`
}

// TypeCount is how many resources have a type.
type TypeCount struct {
	Type  string `json:"type"`
	Count int    `json:"count"`
}

// Holder is a thing that uses a resource.
type Holder struct {
	Type       string   `json:"type"`
	ID         string   `json:"id"`
	Name       string   `json:"name"`
	Blocks     bool     `json:"blocks"`
	Detail     string   `json:"detail,omitempty"`
	Note       string   `json:"note,omitempty"`
	ManagedBy  string   `json:"managedBy,omitempty"`
	Interfaces []string `json:"interfaces"`
	Instances  []string `json:"instances,omitempty"`
	ConsoleURL string   `json:"consoleUrl,omitempty"`
	URN        string   `json:"urn,omitempty"`
	Fate       string   `json:"fate,omitempty"`
}

// NewHolder takes the region in which the holder was found.
func NewHolder(h awsdeps.Holder, region string) Holder {
	return Holder{
		Type: string(h.Type), ID: h.ID, Name: h.Name, Blocks: h.Grip != awsdeps.Dangling, Detail: h.Detail, Note: h.Note, ManagedBy: h.ManagedBy,
		Interfaces: append([]string{}, h.Interfaces...), Instances: h.Instances, ConsoleURL: h.ConsoleURL(region),
	}
}

// New returns the report of some violations.
func New(violations []policies.Violation, coverage model.Coverage) Report {
	report := Report{Status: Clear, Checked: coverage.Checked, Findings: []Finding{}, UncheckedTypes: []TypeCount{}}
	for _, v := range violations {
		report.Findings = append(report.Findings, NewFinding(v))
		switch name, mayFail := v.Policy.Name, v.Policy.Name == "delete-blocked" || v.Headline != ""; {
		case name == "delete-blocked" && v.Blocks:
			report.Status = Blocked
		case name == "not-checked" && v.Certain, mayFail && !v.Certain && !v.Blocks && !v.Ignored:
			report.Doubt()
		case v.Blocks:
			report.Status = Blocked
		}
	}
	for _, typ := range slices.Sorted(maps.Keys(coverage.Unchecked)) {
		report.UncheckedTypes = append(report.UncheckedTypes, TypeCount{typ, coverage.Unchecked[typ]})
	}
	return report
}

// Doubt withdraws a clear verdict.
func (r *Report) Doubt() {
	if r.Status == Clear {
		r.Status = NotChecked
	}
}

// NewFinding keeps of a violation only what can be shown.
func NewFinding(v policies.Violation) Finding {
	found := Finding{
		Policy: v.Policy.Name, Level: policies.Advisory, Certain: v.Certain, URN: string(v.URN), ID: v.ID,
		Message: v.Message, Cause: v.Cause, Fixes: append([]string{}, v.Fixes...), Holders: []Holder{},
	}
	if v.Blocks {
		found.Level = policies.Mandatory
	}
	for _, h := range v.Holders {
		holder := NewHolder(h.Holder, h.Region)
		holder.URN, holder.Fate, holder.Note = string(h.URN), h.Fate, h.Why
		// A link with a hidden part leads nowhere.
		if strings.Contains(holder.ID, props.Redacted) || strings.Contains(holder.ConsoleURL, url.QueryEscape(props.Redacted)) {
			holder.ConsoleURL = ""
		}
		found.Holders = append(found.Holders, holder)
	}
	return found
}
