package cli

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"replaceguard/internal/awsterms"
	"replaceguard/internal/doctor"
	"replaceguard/internal/prose"
	"replaceguard/internal/results"
	"replaceguard/internal/safetext"
)

// doctorWriter lays out the text of a doctorReport.
type doctorWriter struct {
	strings.Builder
	colours palette
}

func (report doctorReport) text(several bool, colours palette) string {
	w := &doctorWriter{colours: colours}
	w.result("Pulumi CLI", report.CLI)
	w.result("Configuration", report.Config)
	var rows [][]string
	for _, stack := range report.Stacks {
		name := safetext.Line(stack.Stack)
		if several {
			fmt.Fprintf(&w.Builder, "\n%s\n\n", stackHeading(name))
		}
		w.stack(stack)
		works := stack.Works && report.CLI.Works && report.Config.Works
		rows = append(rows, []string{name, w.status(works), report.brief(stack)})
	}
	switch {
	case several:
		w.WriteString("\nStacks:\n")
		writeTable(&w.Builder, rows)
	case report.Works:
		fmt.Fprintf(&w.Builder, "\n%s\n", colours.verdict(results.Clear, "Everything works."))
	default:
		fmt.Fprintf(&w.Builder, "\n%s %s.\n", colours.verdict(results.Blocked, "Not everything works:"), report.brief(report.Stacks[0]))
	}
	return w.String()
}

// status pads its word, so that what follows lines up.
func (w *doctorWriter) status(works bool) string {
	if works {
		return w.colours.verdict(results.Clear, "ok     ")
	}
	return w.colours.verdict(results.Blocked, "problem")
}

func (w *doctorWriter) result(subject string, result doctorResult) {
	fmt.Fprintf(&w.Builder, "%s  %s: %s\n", w.status(result.Works), subject, result.Detail)
}

func (w *doctorWriter) stack(stack doctorStack) {
	w.result(strings.TrimSuffix("State of "+safetext.Line(stack.Stack), " of "), stack.State)
	if stack.Examination == nil {
		return
	}
	if len(stack.Providers) == 0 {
		w.result("AWS", doctorResult{true, "not asked, since the stack has resources but no AWS provider"})
	}
	for _, provider := range stack.Providers {
		w.provider(provider)
	}
	w.missingPolicies(stack.Providers)
	w.blindChecks(stack.Blind)
	w.coverage(stack.Examination)
}

func (w *doctorWriter) provider(p doctor.Provider) {
	subject := `Provider "` + safetext.Line(p.Name) + `"`
	if p.URN == "" {
		subject = "The environment's credentials, since the stack has no provider yet"
	}
	if p.Problem != "" {
		w.result(subject, doctorResult{false, p.Problem})
		return
	}
	w.result(subject, doctorResult{true, fmt.Sprintf("account %s, %s, %s", p.Account, p.Region, prose.Count(p.Resources, "resource"))})
	allowed := countActions(p, func(a doctor.Action) bool { return a.Result == awsterms.Allowed })
	works := countActions(p, func(a doctor.Action) bool { return a.IsProblem }) == 0
	w.result("Its IAM actions", doctorResult{works, fmt.Sprintf("%d of %d are allowed", allowed, len(p.Actions))})

	var reasons []string
	actionsFor := map[string][]string{}
	for _, action := range p.Actions {
		if action.Result == awsterms.Allowed {
			continue
		}
		reason := resultWords[action.Result]
		if action.Result != awsterms.Denied {
			reason += ", because " + action.Cause
		}
		if actionsFor[reason] == nil {
			reasons = append(reasons, reason)
		}
		actionsFor[reason] = append(actionsFor[reason], action.Name)
	}
	slices.Sort(reasons)
	for _, reason := range reasons {
		fmt.Fprintf(&w.Builder, "           %s: %s\n", nameActions(actionsFor[reason], p), reason)
	}
}

var resultWords = map[awsterms.TrialResult]string{
	awsterms.Denied: "denied", awsterms.Failed: "failed", awsterms.Undecided: "not known", awsterms.NotTried: "not tried",
}

func countActions(p doctor.Provider, matches func(doctor.Action) bool) (count int) {
	for _, action := range p.Actions {
		if matches(action) {
			count++
		}
	}
	return count
}

// nameActions writes "ec2:*" in place of all 18 actions of EC2. It takes sorted actions.
func nameActions(actions []string, p doctor.Provider) string {
	var names []string
	for _, action := range actions {
		service, _, _ := strings.Cut(action, ":")
		ofService := func(a doctor.Action) bool { return strings.HasPrefix(a.Name, service+":") }
		isLeftOut := func(a doctor.Action) bool { return ofService(a) && !slices.Contains(actions, a.Name) }
		const fewestToShorten = 3
		if countActions(p, ofService) >= fewestToShorten && countActions(p, isLeftOut) == 0 {
			action = service + ":*"
		}
		names = append(names, action)
	}
	return strings.Join(slices.Compact(names), ", ")
}

// missingPolicies prints each policy once, even if several regions lack it.
func (w *doctorWriter) missingPolicies(providers []doctor.Provider) {
	printed := map[string]bool{}
	for _, p := range providers {
		if p.MissingPolicy == nil {
			continue
		}
		document, _ := results.JSON(p.MissingPolicy)
		if key := p.URN + string(document); !printed[key] {
			printed[key] = true
			whose := cmp.Or(strings.TrimSuffix(`provider "`+safetext.Line(p.Name)+`"`, `provider ""`), "the environment")
			fmt.Fprintf(&w.Builder, "\nAttach this policy to the role or user of %s, in account %s:\n\n%s", whose, p.Account, document)
		}
	}
}

func (w *doctorWriter) blindChecks(blind []doctor.Blind) {
	if len(blind) == 0 {
		return
	}
	nounsOf := map[string][]string{}
	for _, each := range blind {
		noun := each.Noun
		if each.InStack > 0 {
			noun += fmt.Sprintf(" (%d in this stack)", each.InStack)
		}
		nounsOf[each.Policy] = append(nounsOf[each.Policy], noun)
	}
	var rows [][]string
	for _, policy := range slices.Sorted(maps.Keys(nounsOf)) {
		rows = append(rows, []string{policy, strings.Join(nounsOf[policy], ", ")})
	}
	w.WriteString("\nThese policies are blind: AWS does not tell them all that they need, so they may warn where they should block.\n")
	writeTable(&w.Builder, rows)
	if nounsOf["data-loss"] != nil {
		w.WriteString("data-loss still reports a delete, but cannot say how much data it destroys or which backups there are.\n")
	}
}

func (w *doctorWriter) coverage(examination *doctor.Examination) {
	var rows [][]string
	for _, check := range examination.Checks {
		row := []string{check.Policy, prose.Number(check.Covers), ""}
		switch {
		case !check.Enabled:
			row[2] = "disabled"
		case check.Blind > 0:
			row[2] = "blind for " + prose.Number(check.Blind)
		}
		rows = append(rows, row)
	}
	if uncovered := examination.Uncovered(); uncovered > 0 {
		types := slices.Sorted(maps.Keys(examination.UncoveredTypes))
		fmt.Fprintf(&w.Builder, "\nThere is no check for %s of these types: %s\n",
			prose.Count(uncovered, "resource"), safetext.Line(prose.List(types)))
	}
	fmt.Fprintf(&w.Builder, "\nHow many of the stack's %s each check covers:\n", prose.Count(examination.Resources, "resource"))
	writeTable(&w.Builder, rows)
}

// brief sums up a stack for its last line.
func (report doctorReport) brief(stack doctorStack) string {
	var problems []string
	if !report.CLI.Works {
		problems = append(problems, "the Pulumi CLI is missing or too old")
	}
	if !report.Config.Works {
		problems = append(problems, "the configuration cannot be used")
	}
	if stack.Examination == nil {
		return strings.Join(append(problems, "the state cannot be read"), "; ")
	}
	failing := map[string]bool{}
	for _, p := range stack.Providers {
		if p.Problem != "" {
			problems = append(problems, "a provider's account cannot be asked")
		}
		for _, action := range p.Actions {
			if action.IsProblem {
				failing[action.Name] = true
			}
		}
	}
	if len(failing) > 0 {
		problems = append(problems, prose.Count(len(failing), "IAM action")+" did not work")
	}
	if len(problems) > 0 {
		return strings.Join(slices.Compact(problems), "; ")
	}
	return fmt.Sprintf("the checks cover %s of %s",
		prose.Number(stack.Resources-stack.Uncovered()), prose.Count(stack.Resources, "resource"))
}
