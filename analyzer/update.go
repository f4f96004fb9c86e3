package analyzer

import (
	"context"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"

	"replaceguard/internal/kinds"
	"replaceguard/internal/model"
	"replaceguard/plan"
	"replaceguard/policies"
)

func (s *server) update(ctx context.Context) model.Update {
	running, err := s.runningPlan(ctx)
	return model.Update{Plan: running, StateErr: err, Unpreviewed: s.route.unpreviewed}
}

// judgeStep also logs a failure that it lets through, because the CLI shows violations only once the update has ended.
func (s *server) judgeStep(ctx context.Context, goal *plan.Registration) *pulumirpc.AnalyzeResponse {
	violations := s.judge(ctx, func(ctx context.Context) []policies.Violation {
		update := s.update(ctx)
		return s.guard.JudgeUpdateStep(ctx, update, update.Register(goal))
	})
	for _, v := range violations {
		// A terminal keeps only the last line beside the resource.
		if lead := packName + " " + v.Policy.Name + ": "; v.Headline != "" {
			s.engine.log(ctx, v.URN, lead+v.Message+"\n"+lead+v.Headline, true)
		}
	}
	s.reportUpdate(violations, false)
	return encodeViolations(violations)
}

// conclude is called only for an update that has succeeded.
func (s *server) conclude(ctx context.Context, resources []*pulumirpc.AnalyzerResource) *pulumirpc.AnalyzeResponse {
	s.stopWatching()
	isPlan := true
	violations := s.judge(ctx, func(ctx context.Context) []policies.Violation {
		update := s.update(ctx)
		if isPlan = s.isPlan(update.Flags, resources); update.Unpreviewed == plan.No || !isPlan {
			return nil
		}
		surviving := map[plan.URN]string{}
		for _, resource := range resources {
			if kinds.Covers(resource.GetType()) {
				surviving[plan.URN(resource.GetUrn())] = properties(resource.GetProperties()).Get("id").Text()
			}
		}
		return s.guard.Conclude(update, surviving)
	})
	s.reportUpdate(violations, isPlan)
	return encodeViolations(violations)
}
