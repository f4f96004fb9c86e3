package report

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"replaceguard/internal/advice"
	"replaceguard/internal/fix"
	"replaceguard/internal/model"
	"replaceguard/internal/props"
	"replaceguard/internal/prose"
	"replaceguard/internal/safetext"
	"replaceguard/internal/teardown"
	"replaceguard/plan"
)

// Caveats are what the reader of a plan must know besides its steps.
type Caveats struct {
	// NeedsApproval is set when a rule or a mandatory data-loss blocks the destroy that the plan leads to.
	NeedsApproval bool
	// WillNeedApproval is set when a mandatory data-loss will block once the plan has removed what refuses the deletes.
	WillNeedApproval bool
	// Incomplete is set when something was not checked.
	Incomplete bool
	// SkippedData has the resources that hold data, and that `skipKinds` hides from the plan.
	SkippedData []model.Resource
}

// teardownWriter words one plan.
type teardownWriter struct {
	*Printer
	choice model.TeardownChoice
	model.Teardown
}

// Teardown words a plan as numbered steps, which end with the destroy.
func (p *Printer) Teardown(steps teardown.Plan, choice model.TeardownChoice, caveats Caveats) model.Teardown {
	p.prepare()
	w := &teardownWriter{Printer: p, choice: choice, Teardown: model.Teardown{Data: "keep", Notes: []string{}}}
	if choice.DeleteData {
		w.Data = "delete"
	}
	if caveats.NeedsApproval {
		w.add("Get the destroy approved before you change anything, since a mandatory policy blocks it. " +
			"The finding above says how.")
	}
	w.releases(steps.RemoveInAWS)
	for _, s := range steps.ProtectedInAWS {
		w.add("Turn off the deletion protection of " + w.sentence(s.Label()) + " in AWS.")
	}
	w.editState(steps.StateEdits)
	w.editProgram(steps.ProgramEdits)
	w.unprotect(steps.Unprotect)
	w.destroyFirst(steps.DestroyFirst)
	w.doubts(steps.MayStillBlock)
	check := "Check that nothing blocks the destroy any more."
	if caveats.WillNeedApproval {
		check += " If `data-loss` now blocks it, get the loss approved as that finding says."
	}
	if len(w.Steps) > 0 {
		w.add(check, w.checkCommand())
	}
	w.add("Destroy the stack.", w.pulumi("destroy"))
	w.addNotes(steps, caveats)
	return w.Teardown
}

func (w *teardownWriter) add(text string, commands ...string) {
	w.Steps = append(w.Steps, model.TeardownStep{Text: text, Commands: commands})
}

func (w *teardownWriter) addNotes(steps teardown.Plan, caveats Caveats) {
	if !w.choice.DeleteData {
		w.Notes = append(w.Notes, "It keeps the data of the types that the pack knows. The destroy deletes everything else.")
	}
	if !w.choice.DeleteData && len(caveats.SkippedData) > 0 {
		names := slices.Sorted(slices.Values(QuoteAll(caveats.SkippedData)))
		w.Notes = append(w.Notes, w.sentence("It does not keep the data of "+prose.List(names)+", because of `skipKinds`."))
	}
	if slices.ContainsFunc(steps.ProgramEdits, func(edit *teardown.Edit) bool { return edit.Retain }) {
		w.Notes = append(w.Notes, "What it retains can go on costing money, and no stack manages it afterwards.")
	}
	if caveats.Incomplete {
		w.Notes = append(w.Notes, "Something was not checked, so steps may be missing.")
	}
	callsAWS := func(step model.TeardownStep) bool {
		return len(step.Commands) > 0 && strings.HasPrefix(step.Commands[0], "aws ")
	}
	if accounts, _ := w.Locations(); slices.ContainsFunc(w.Steps, callsAWS) {
		account := cmp.Or(strings.Join(accounts, " or "), "of the stack")
		w.Notes = append(w.Notes, "Run its `aws` commands with credentials for the account "+account+".")
	}
}

// pulumi returns a command of the Pulumi CLI for the stack. The arguments must be quoted already.
func (w *teardownWriter) pulumi(arguments ...string) string {
	return strings.Join(slices.Concat([]string{"pulumi"}, arguments, flagIfSet("stack", w.choice.Stack)), " ")
}

// flagIfSet joins a flag and its value with "=", so that a value which starts with a hyphen is not taken for a flag.
func flagIfSet(name, value string) []string {
	if value == "" {
		return nil
	}
	return []string{"--" + name + "=" + fix.ShellWord(value)}
}

func (w *teardownWriter) checkCommand() string {
	words := slices.Concat(
		[]string{"replaceguard destroy-check"}, flagIfSet("stack", w.choice.Stack), flagIfSet("policy-pack-config", w.choice.ConfigFile),
	)
	if w.choice.DeleteData {
		words = append(words, "--data=delete")
	}
	return strings.Join(words, " ")
}

func (w *teardownWriter) editProgram(edits []*teardown.Edit) {
	if len(edits) == 0 {
		return
	}
	step := model.TeardownStep{Text: "Change the program. If other stacks use it too, do not commit these changes."}
	var targets []string
	for _, edit := range edits {
		targets = append(targets, flagIfSet("target", string(edit.URN))...)
		step.Edits = append(step.Edits, model.ProgramEdit{URN: edit.URN, Text: w.editText(edit)})
	}
	w.Steps = append(w.Steps, step)
	w.Deployments++
	text := "Deploy the changes, since a destroy reads these settings from the state."
	if !slices.ContainsFunc(w.stack.Changes, func(change *plan.Change) bool { return change.Old.PendingDelete }) {
		w.add(text, w.pulumi("up"))
		return
	}
	// An old security group can be held by a resource that only the destroy removes, and the update would hang on it.
	text += " The targets keep the update from trying a pending delete again."
	w.add(text, w.pulumi(append([]string{"up"}, targets...)...))
}

// editText leaves the names and values of the inputs as they are. They are the pack's own, and have to be typed.
func (w *teardownWriter) editText(edit *teardown.Edit) string {
	var settings, ignored []string
	for _, input := range edit.Inputs {
		settings = append(settings, "`"+input.Name+": "+literal(input.Value)+"`")
		if plan.Covers(edit.Old.IgnoreChanges, input.Name) {
			ignored = append(ignored, "`"+input.Name+"`")
		}
	}
	if edit.Retain {
		settings = []string{"the option `retainOnDelete: true`"}
	}
	text := w.sentence(w.placeInProgram(edit.Stored)) + ": set " + prose.Conjoin(settings) + ", " +
		w.sentence(prose.Conjoin(edit.Reasons)) + "."
	if len(ignored) > 0 {
		text += " Take " + prose.Conjoin(ignored) + " out of its `ignoreChanges`."
	}
	if advice.IsFromLibrary(edit.Change) {
		text += " A library declares it, so use a transform that matches its type and name."
	}
	return text
}

// placeInProgram names the resource, and its parent too, because two components can give their children one name.
func (w *teardownWriter) placeInProgram(s model.Stored) string {
	label := s.Label()
	if s.Store == nil && s.Kind() == nil {
		label = model.ShortToken(s.Type) + " " + s.Quoted()
	}
	if parent := w.stack.Find(s.Old.Parent); parent != nil && !strings.HasPrefix(parent.Type, "pulumi:pulumi:") {
		label += " in " + model.Quoted(parent)
	}
	return label
}

// literal spells a boolean or a text as JSON does.
func literal(value props.Value) string {
	if text := value.Text(); text != "true" && text != "false" {
		quoted, _ := json.Marshal(text)
		return string(quoted)
	}
	return value.Text()
}

// editState chooses the resource by its URN, and not by its id, which can be a secret name.
func (w *teardownWriter) editState(edits []*teardown.Edit) {
	for _, edit := range edits {
		var assignments []string
		for _, input := range edit.Inputs {
			assignments = append(assignments, ".outputs."+input.Name+" = "+literal(input.Value))
		}
		if edit.Retain {
			assignments = []string{".retainOnDelete = true"}
		}
		filter := "(.deployment.resources[] | select(.delete and .urn == $urn)) |= (" + strings.Join(assignments, " | ") + ")"
		jq := "jq --arg urn " + fix.ShellWord(string(edit.URN)) + " " + fix.ShellWord(filter)
		text := fmt.Sprintf("Change the old %s in the state, %s. Its delete is pending, so it no longer follows the program.",
			edit.Label(), prose.Conjoin(edit.Reasons))
		w.add(w.sentence(text), w.pulumi("stack export")+" | "+jq+" | "+w.pulumi("stack import"))
	}
}

func (w *teardownWriter) unprotect(protected []model.Resource) {
	const mostCommands = 10
	var commands []string
	// An older CLI takes one URN at a time. Without --yes, its question would swallow the next pasted line.
	for _, r := range protected {
		commands = append(commands, w.pulumi("state unprotect --yes", fix.ShellWord(string(r.URN))))
	}
	if len(commands) > mostCommands {
		commands = []string{w.pulumi("state unprotect --yes --all")}
	}
	if len(commands) > 0 {
		names := safetext.Line(prose.List(QuoteAll(protected)))
		w.add("Remove the `protect` option of "+names+" from the state.", commands...)
	}
}

func (w *teardownWriter) destroyFirst(releases []teardown.Release) {
	if len(releases) == 0 {
		return
	}
	var owners, held, targets []string
	for _, release := range releases {
		owners, held = append(owners, release.Holder.Owner.Quoted()), append(held, release.Of.Quoted())
		targets = append(targets, flagIfSet("target", string(release.Holder.Owner.URN))...)
	}
	text := fmt.Sprintf("Destroy %s first. Otherwise Pulumi may try to delete %s while that is still in use.",
		prose.List(sortedSet(owners)), prose.List(sortedSet(held)))
	w.Deployments++
	w.add(safetext.Line(text), w.pulumi(append([]string{"destroy --target-dependents"}, sortedSet(targets)...)...))
}
