// Package results writes the outcome of a run as JSON for tools, and as Markdown for pull requests.
//
// Suppose that a preview finds one blocked delete. [New] turns its violation into a [Report] with the status "blocked".
// If the user has set REPLACEGUARD_JSON or REPLACEGUARD_MARKDOWN, [Files] writes the report there.
//
// The violations have their secrets hidden already, and this package takes text about resources from nowhere else.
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

// The verdicts. Held is for the holders command, and Blocked for a preview, an update or a destroy.
const (
	Clear      Status = "clear"
	Held       Status = "held"
	Blocked    Status = "blocked"
	NotChecked Status = "not-checked"
)

// Report is the verdict on a preview, an update or a destroy.
type Report struct {
	Status Status `json:"status"`
	// Checked counts the resources of a covered kind that the run deletes.
	Checked  int       `json:"checked"`
	Findings []Finding `json:"findings"`
	// UncheckedTypes are the other types that the run deletes. The pack has no check for them.
	UncheckedTypes []TypeCount `json:"uncheckedTypes"`
	// WillBeLost and LeftInAWS are set only for a destroy.
	WillBeLost []Remark `json:"willBeLost,omitempty"`
	LeftInAWS  []Remark `json:"leftInAws,omitempty"`
}

// Remark says what a destroy loses of one resource, or what it leaves.
type Remark struct {
	URN      string `json:"urn"`
	Resource string `json:"resource"`
	What     string `json:"what"`
}

func newRemarks(remarks []model.Remark) (converted []Remark) {
	for _, remark := range remarks {
		converted = append(converted, Remark{string(remark.URN), remark.Resource, remark.Text})
	}
	return converted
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

// Holder is a thing in AWS that uses a resource.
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

// NewHolder converts a holder for JSON. The region in which the holder was found goes into its link to the console.
func NewHolder(h awsdeps.Holder, region string) Holder {
	return Holder{
		Type:       string(h.Type),
		ID:         h.ID,
		Name:       h.Name,
		Blocks:     h.Grip != awsdeps.Dangling,
		Detail:     h.Detail,
		Note:       h.Note,
		ManagedBy:  h.ManagedBy,
		Interfaces: append([]string{}, h.Interfaces...),
		Instances:  h.Instances,
		ConsoleURL: h.ConsoleURL(region),
	}
}

// New returns the report of a run's violations.
func New(violations []policies.Violation, coverage model.Coverage) Report {
	report := Report{Status: Clear, Checked: coverage.Checked, Findings: []Finding{}, UncheckedTypes: []TypeCount{}}
	report.WillBeLost, report.LeftInAWS = newRemarks(coverage.Lost), newRemarks(coverage.Left)
	for _, v := range violations {
		report.Findings = append(report.Findings, NewFinding(v))
		if leavesDoubt(v) {
			report.Doubt()
		} else if v.Blocks {
			report.Status = Blocked
		}
	}
	for _, typ := range slices.Sorted(maps.Keys(coverage.Unchecked)) {
		report.UncheckedTypes = append(report.UncheckedTypes, TypeCount{typ, coverage.Unchecked[typ]})
	}
	return report
}

// leavesDoubt reports a violation which says that the pack does not know whether the run will succeed.
func leavesDoubt(v policies.Violation) bool {
	if v.Policy.Name == "not-checked" && v.Certain {
		return true
	}
	// An update that may destroy data still succeeds.
	isAboutFailure := v.Policy.Name == "delete-blocked" || v.Headline != "" && v.Policy.Name != "data-loss"
	return isAboutFailure && !v.Certain && !v.Blocks && !v.Ignored
}

// Doubt turns the status "clear" into "not-checked", and leaves any other as it is.
func (r *Report) Doubt() {
	if r.Status == Clear {
		r.Status = NotChecked
	}
}

// NewFinding converts a violation for JSON and Markdown.
func NewFinding(v policies.Violation) Finding {
	found := Finding{
		Policy:  v.Policy.Name,
		Level:   policies.Advisory,
		Certain: v.Certain,
		URN:     string(v.URN),
		ID:      v.ID,
		Message: v.Message,
		Cause:   v.Cause,
		Fixes:   append([]string{}, v.Fixes...),
		Holders: []Holder{},
	}
	if v.Blocks {
		found.Level = policies.Mandatory
	}
	for _, h := range v.Holders {
		holder := NewHolder(h.Holder, h.Region)
		holder.URN = string(h.URN)
		holder.Fate = h.Fate
		holder.Note = h.Why
		// A link with a hidden part leads nowhere.
		linkHasSecret := strings.Contains(holder.ConsoleURL, url.QueryEscape(props.Redacted))
		if linkHasSecret || strings.Contains(holder.ID, props.Redacted) {
			holder.ConsoleURL = ""
		}
		found.Holders = append(found.Holders, holder)
	}
	return found
}
