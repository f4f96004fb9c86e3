// Package doctor finds out whether the pack's checks would work for a stack, before any change needs them.
//
// A preview with no risky change makes no call to AWS, so it says nothing about the credentials. Suppose that they may
// not list buckets. [Examine] logs in with each AWS provider of the state, tries every IAM action, and finds
// s3:ListBucketVersions denied. Its result then has the IAM statement to add, says that delete-blocked is blind for
// buckets, and counts the stack's buckets as covered but blind.
package doctor

import (
	"context"
	"fmt"
	"slices"

	"replaceguard/awsdeps"
	"replaceguard/internal/awsterms"
	"replaceguard/internal/checks"
	"replaceguard/internal/model"
	"replaceguard/internal/parallel"
	"replaceguard/internal/survey"
)

// Setup is what the pack's configuration decides.
type Setup struct {
	// IsEnabled reports whether a policy runs.
	IsEnabled func(policy string) bool
	// HasRules is set when change-denied has a rule, without which it covers nothing.
	HasRules bool
	// Hide hides the stack's secrets in a text, such as a region or the name of a profile.
	Hide func(string) string
}

// Examination is the result for one stack. docs/commands.md explains its JSON.
type Examination struct {
	Resources int        `json:"resources"`
	Providers []Provider `json:"providers"`
	Blind     []Blind    `json:"blind"`
	Checks    []Coverage `json:"checks"`
	// UncoveredTypes counts, by type, the resources that no check covers apart from change-denied.
	UncoveredTypes map[string]int `json:"uncoveredTypes"`
}

// Provider is the result for one AWS provider in one region.
type Provider struct {
	// URN and Name are empty for the credentials of the environment, which are tried if the stack is empty.
	URN       string `json:"urn"`
	Name      string `json:"name"`
	Account   string `json:"account"`
	Region    string `json:"region"`
	Resources int    `json:"resources"`
	// Problem says why the provider's account cannot be asked. No action is tried then.
	Problem string   `json:"problem,omitempty"`
	Actions []Action `json:"actions"`
	// MissingPolicy allows the actions that were denied.
	MissingPolicy *Policy `json:"missingPolicy,omitempty"`
}

// Action is the result of trying one IAM action.
type Action struct {
	Name   string               `json:"action"`
	Result awsterms.TrialResult `json:"result"`
	Cause  string               `json:"cause,omitempty"`
	// IsProblem is false for an action that is allowed or optional, and for an undecided one that no resource of the
	// stack needs.
	IsProblem bool `json:"problem"`
}

// Works reports whether the checks can ask every provider all that they need.
func (e Examination) Works() bool {
	isProblem := func(a Action) bool { return a.IsProblem }
	return !slices.ContainsFunc(e.Providers, func(p Provider) bool {
		return p.Problem != "" || slices.ContainsFunc(p.Actions, isProblem)
	})
}

// Uncovered counts the resources that no check covers apart from change-denied.
func (e Examination) Uncovered() (count int) {
	for _, resources := range e.UncoveredTypes {
		count += resources
	}
	return count
}

// Examine takes a run whose subjects are all resources of the state.
func Examine(ctx context.Context, run *survey.Run, setup Setup) Examination {
	questions := enabledQuestions(run.Catalog, setup)
	connections := run.Connections()
	tried := make([]*triedProvider, len(connections))
	for i, connection := range connections {
		tried[i] = &triedProvider{Connection: connection}
	}
	const providersAtOnce = 8
	parallel.Each(providersAtOnce, tried, func(p *triedProvider) { p.try(ctx, run.Stack, questions, setup) })

	examination := Examination{Providers: []Provider{}}
	for _, p := range tried {
		examination.Providers = append(examination.Providers, p.result)
	}
	blindness := findBlindness(tried, questions)
	examination.Blind = blindness.list()
	examination.countCoverage(run, setup, blindness)
	return examination
}

// enabledQuestions returns the questions of the policies that run, each with only those policies.
func enabledQuestions(catalog *model.Catalog, setup Setup) (enabled []checks.Question) {
	for _, question := range checks.Questions(catalog) {
		question.Policies = slices.DeleteFunc(slices.Clone(question.Policies), func(policy string) bool {
			return !setup.IsEnabled(policy)
		})
		if len(question.Policies) > 0 {
			enabled = append(enabled, question)
		}
	}
	return enabled
}

// triedProvider is a connection with the result of its trials.
type triedProvider struct {
	*survey.Connection
	result Provider
}

func (p *triedProvider) try(ctx context.Context, stack model.Stack, questions []checks.Question, setup Setup) {
	p.result = Provider{
		URN: string(p.Provider), Name: p.Provider.Name(), Account: p.Account, Region: setup.Hide(p.Region),
		Resources: len(p.Resources), Problem: setup.Hide(p.problem()), Actions: []Action{},
	}
	if p.result.Problem != "" {
		return
	}
	trials := p.trials(questions)
	p.Client.Try(ctx, trials, p.samples(stack))
	var denied []string
	for _, trial := range trials {
		fails := trial.Result == awsterms.Denied || trial.Result == awsterms.Failed
		isProblem := fails && !trial.Optional || trial.Result == awsterms.Undecided && trial.Needed
		p.result.Actions = append(p.result.Actions, Action{trial.Action, trial.Result, trial.Cause, isProblem})
		if trial.Result == awsterms.Denied {
			denied = append(denied, trial.Action)
		}
	}
	if len(denied) > 0 {
		p.result.MissingPolicy = new(PolicyFor(denied))
	}
}

// problem says why the credentials are of no use, or returns "". One resource of their account is enough to accept
// them, because some resources have another account's ARN, as an accepted peering connection does.
func (p *triedProvider) problem() string {
	if p.Err != nil {
		return p.Err.Error()
	}
	var accounts []string
	for _, r := range p.Resources {
		if account := model.LocationOf(r.Old).Account; account != "" && account != "aws" {
			accounts = append(accounts, account)
		}
	}
	if len(accounts) == 0 || slices.Contains(accounts, p.Account) {
		return ""
	}
	return fmt.Sprintf("the credentials are for account %s, but its resources are in %s: use those that deploy the stack",
		p.Account, slices.Min(accounts))
}

// trials returns one trial for each action that an enabled check can call, whether or not the stack has a resource that
// needs it today. The next deployment can add such a resource.
func (p *triedProvider) trials(questions []checks.Question) (trials []*awsterms.Trial) {
	hasType := map[string]bool{}
	for _, r := range p.Resources {
		hasType[r.Type] = true
	}
	isNeeded := map[string]bool{}
	for _, question := range questions {
		isRaised := slices.ContainsFunc(question.Tokens, func(token string) bool { return hasType[token] })
		for _, action := range question.Actions {
			isNeeded[action] = isNeeded[action] || isRaised
		}
	}
	namesManagers := func(read awsterms.Read) bool { return read.Purpose == awsterms.Managers }
	for _, use := range awsdeps.ActionUses() {
		needed, isUsed := isNeeded[use.Action]
		if isUsed || slices.ContainsFunc(use.Reads, namesManagers) {
			trials = append(trials, &awsterms.Trial{Action: use.Action, Needed: needed, Optional: !isUsed})
		}
	}
	return trials
}

// samples returns the id of one resource for each noun. An IAM policy can allow an action for some resources only, and
// a call about a real one then shows what the checks will meet.
func (p *triedProvider) samples(stack model.Stack) map[string]string {
	samples := map[string]string{}
	for _, r := range p.Resources {
		noun := stack.StoredOf(r.Change).StoreNoun()
		if earlier := samples[noun]; earlier == "" || r.Old.ID < earlier {
			samples[noun] = r.Old.ID
		}
	}
	return samples
}
