// Package results writes the outcome of a run as JSON for tools, and as Markdown for pull requests.
//
// Suppose that a preview finds one blocked delete. [New] turns its violation into a [Report] with the status "blocked".
// If the user has set REPLACEGUARD_JSON or REPLACEGUARD_MARKDOWN, [Files] writes the report there.
//
// The violations and the table of changes have their secrets hidden already, and this package takes text about resources
// from nowhere else.
package results

import (
	"maps"
	"net/url"
	"slices"
	"strings"
	"time"

	"replaceguard/awsdeps"
	"replaceguard/internal/approval"
	"replaceguard/internal/model"
	"replaceguard/internal/props"
	"replaceguard/internal/version"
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

// Run is a sort of run, as JSON spells it.
type Run string

// The sorts of run. Destroy is the command destroy-check.
const (
	Preview Run = "preview"
	Update  Run = "update"
	Audit   Run = "audit"
	Destroy Run = "destroy"
)

// Subject says what a report is about. Project and Stack are empty if they are not known.
type Subject struct {
	Run     Run    `json:"run"`
	Project string `json:"project"`
	Stack   string `json:"stack"`
}

// Report is the verdict on a preview, an update or a destroy. docs/report.schema.json describes its JSON.
type Report struct {
	Status Status `json:"status"`
	// Finished is false for a run that has broken off, or is still going.
	Finished bool `json:"finished"`
	Subject
	Accounts []string  `json:"accounts"`
	Regions  []string  `json:"regions"`
	Time     time.Time `json:"time"`
	Version  string    `json:"version"`

	// Checked counts the resources of a covered kind that the run deletes.
	Checked  int       `json:"checked"`
	Findings []Finding `json:"findings"`
	// Shown has the findings as people read them, with one in place of many that are alike.
	Shown []Finding `json:"-"`
	// Changes has every delete and replacement, the worst first.
	Changes []model.ChangeRow `json:"changes"`
	// Token approves every change that needs an approval.
	Token string `json:"token,omitempty"`
	// UncheckedTypes are the other types that the run deletes. The pack does not check whether AWS refuses those deletes.
	UncheckedTypes []TypeCount `json:"uncheckedTypes"`
	// WillBeLost and LeftInAWS are set only for a destroy.
	WillBeLost []Remark `json:"willBeLost,omitempty"`
	LeftInAWS  []Remark `json:"leftInAws,omitempty"`
	// Plan is set for a destroy that needs preparation, or that deletes data.
	Plan *model.Teardown `json:"plan,omitempty"`

	// Stacks has the report of each stack, if destroy-check was asked for several. Error is set on one of those reports
	// if the stack's state could not be read.
	Stacks []Report `json:"stacks,omitempty"`
	Error  string   `json:"error,omitempty"`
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

// ClosingLists returns the lists "Will be lost" and "Left in AWS" of a destroy, or "" if the stack has nothing for either.
func (r Report) ClosingLists() string {
	if len(r.WillBeLost)+len(r.LeftInAWS) == 0 {
		return ""
	}
	list := func(heading string, remarks []Remark) string {
		lines := []string{"\n" + heading + ":"}
		for _, remark := range remarks {
			lines = append(lines, remark.Resource+": "+remark.What)
		}
		if len(remarks) == 0 {
			lines = append(lines, "nothing that the pack knows of")
		}
		return strings.Join(lines, "\n  ") + "\n"
	}
	return list("Will be lost", r.WillBeLost) + list("Left in AWS", r.LeftInAWS)
}

// Finding is one violation.
type Finding struct {
	Policy  string         `json:"policy"`
	Level   policies.Level `json:"level"`
	Certain bool           `json:"certain"`

	WouldBlock bool   `json:"wouldBlock"`
	WaivedBy   string `json:"waivedBy,omitempty"`
	Approved   bool   `json:"approved"`
	Token      string `json:"token,omitempty"`

	URN     string   `json:"urn,omitempty"`
	ID      string   `json:"id,omitempty"`
	Message string   `json:"message"`
	Cause   string   `json:"cause"`
	Fixes   []string `json:"fixes"`
	Holders []Holder `json:"holders"`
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

// Unfinished returns the report that the files have until a run reaches its verdict.
// Without it, a run that breaks off would leave the verdict of an earlier run as the last word.
func Unfinished(subject Subject) Report {
	return Report{
		Status: NotChecked, Subject: subject, Time: time.Now().UTC().Truncate(time.Second), Version: version.Number,
		Accounts: []string{}, Regions: []string{}, Findings: []Finding{}, Changes: []model.ChangeRow{}, UncheckedTypes: []TypeCount{},
	}
}

// New returns the report of a run's violations.
func New(subject Subject, violations []policies.Violation, coverage model.Coverage) Report {
	if coverage.Stack != "" {
		subject.Project, subject.Stack = coverage.Project, coverage.Stack
	}
	report := Unfinished(subject)
	report.Status, report.Finished = Clear, true
	report.Checked, report.Token = coverage.Checked, coverage.Approval
	report.Accounts, report.Regions = append(report.Accounts, coverage.Accounts...), append(report.Regions, coverage.Regions...)
	report.Changes = append(report.Changes, coverage.Changes...)
	slices.SortStableFunc(report.Changes, worstFirst)
	report.WillBeLost, report.LeftInAWS = newRemarks(coverage.Lost), newRemarks(coverage.Left)
	for _, v := range policies.Condensed(violations) {
		report.Shown = append(report.Shown, NewFinding(v))
	}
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
	// A rule that may match has not been checked to its end.
	return (isAboutFailure || v.Policy.Name == "change-denied") && !v.Certain && !v.Blocks && !v.Ignored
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

		WouldBlock: v.WouldBlock,
		WaivedBy:   v.WaivedBy,
		Approved:   approval.IsSource(v.WaivedBy),
		Token:      v.Token,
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
