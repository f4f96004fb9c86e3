package policies

import (
	"context"

	"replaceguard/internal/doctor"
	"replaceguard/internal/model"
	"replaceguard/internal/report"
	"replaceguard/plan"
)

// Examine finds out whether the enabled policies could ask AWS all that they need about a state. It serves the command
// `doctor`, and has the state's secrets hidden in its result.
func (g *Guard) Examine(ctx context.Context, state *plan.State) doctor.Examination {
	// The plan of a destroy is the one that has every resource of the state, and needs no program.
	stack := model.Stack{Plan: plan.Stack{State: state, Catalog: g.catalog.Traits}.Destroy(), Catalog: g.catalog}
	return doctor.Examine(ctx, g.surveyor.Start(ctx, stack, stack.Changes), doctor.Setup{
		IsEnabled: func(policy string) bool { return g.config.levels[policy] != Disabled },
		HasRules:  len(g.config.rules) > 0,
		Hide:      report.NewPrinter(g.secretFinder, stack, nil).Hider(),
	})
}
