package policies

import (
	"context"

	"replaceguard/awsdeps"
	"replaceguard/internal/policy"
	"replaceguard/internal/props"
	"replaceguard/internal/safetext"
	"replaceguard/plan"
)

// Violation is a finding under the configured enforcement, ready to show.
type Violation struct {
	Policy *Policy
	// URN is empty for a violation of the whole stack.
	URN     plan.URN
	Message string
	Certain bool
	Blocks  bool
	// Ignored is set when an ignore list turned a block into a warning.
	Ignored bool
	// ID and Holders are set for a delete that is or may be held up.
	ID      string
	Holders []Holder
}

// Holder is a holder of a violation's resource, for tools.
type Holder struct {
	awsdeps.Holder
	Region string
	// URN is the resource of the stack that controls the holder, if any.
	URN  plan.URN
	Fate string
	Why  string
}

func holder(h policy.Holder) Holder {
	return Holder{awsdeps.Holder{
		Type: awsdeps.HolderType(h.Type), ID: h.ID, Name: h.Name, Detail: h.Detail, Keys: h.Keys, Interfaces: h.Interfaces, Instances: h.Instances,
		Grip: awsdeps.Grip(h.Grip), Note: h.Note, Pinned: h.Pinned, Rule: (*awsdeps.Permission)(h.Rule),
	}, h.Region, h.URN, h.Fate, h.Why}
}

func violation(v policy.Violation) Violation {
	return Violation{viewOf(v.Policy), v.URN, v.Message, v.Certain, v.Blocks, v.Ignored, v.ID, viewEach(v.Holders, holder)}
}

// Guard applies the policies during one run of the engine or of a command.
type Guard policy.Guard

// NewGuard returns a guard. The stack's config may be nil; secrets are hidden in every message.
func NewGuard(config *Config, stackConfig map[string]props.Value, secrets *safetext.Secrets) *Guard {
	return (*Guard)(policy.NewGuard((*policy.Config)(config), stackConfig, secrets))
}

// Judge reviews a whole plan. stateErr is why the plan has no old state, if it has none.
func (g *Guard) Judge(ctx context.Context, p *plan.Plan, stateErr error) []Violation {
	return viewEach((*policy.Guard)(g).Judge(ctx, p, stateErr), violation)
}

// JudgeStep reviews one resource of a running update, just before the engine acts on it. It reports only what is certain.
func (g *Guard) JudgeStep(ctx context.Context, p *plan.Plan, change *plan.Change, stateErr error) []Violation {
	return viewEach((*policy.Guard)(g).JudgeStep(ctx, policy.Update{Plan: p, StateErr: stateErr}, change), violation)
}

// Remediating reports whether Remediate can change anything, and so needs the old state.
func (g *Guard) Remediating() bool { return (*policy.Guard)(g).Remediating() }

// Remediate returns a group's inputs with its inline rules in the form that settles, and the policy that
// rewrote them. The policy is nil when nothing changes. old is nil for a new group.
func (g *Guard) Remediate(goal *plan.Registration, old *plan.Record) (props.Value, *Policy) {
	inputs, by := (*policy.Guard)(g).Remediate(goal, old)
	return inputs, viewOf(by)
}
