package analyzer

import (
	"context"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"

	"replaceguard/internal/model"
	"replaceguard/plan"
	"replaceguard/policies"
)

func (s *server) runningUpdate(ctx context.Context) model.Update {
	running, err := s.runningPlan(ctx)
	return model.Update{Plan: running, StateErr: err, Unpreviewed: s.run.unpreviewed}
}

// judgeStep judges one resource of a running update. If the step is expected to fail but is not blocked, judgeStep also
// logs the warning at once, because the CLI shows violations only when the update has ended.
func (s *server) judgeStep(ctx context.Context, goal *plan.Registration) *pulumirpc.AnalyzeResponse {
	violations := s.judge(ctx, func(ctx context.Context) []policies.Violation {
		update := s.runningUpdate(ctx)
		return s.guard.JudgeUpdateStep(ctx, update, update.Register(goal))
	})
	s.budget.renew(s.config.Timeout())
	for _, v := range violations {
		if v.Headline == "" {
			continue
		}
		// A terminal shows only the last line beside the resource, so the one-line summary comes last.
		prefix := packName + " " + v.Policy.Name + ": "
		s.engine.log(ctx, v.URN, prefix+v.Message+"\n"+prefix+v.Headline, true)
	}
	s.reportUpdate(violations, false)
	return encodeViolations(violations)
}

// concludeUpdate answers AnalyzeStack for an update, which the engine calls only if the update has succeeded. If no
// preview came first, it reports the deletes that the pack had no chance to check.
func (s *server) concludeUpdate(ctx context.Context, resources []*pulumirpc.AnalyzerResource) *pulumirpc.AnalyzeResponse {
	s.stopWatching()
	isUpdate := true
	violations := s.judge(ctx, func(ctx context.Context) []policies.Violation {
		update := s.runningUpdate(ctx)
		isUpdate = s.isPreviewOrUpdate(update.Flags, resources)
		if !isUpdate || update.Unpreviewed == plan.No {
			return nil
		}
		survivingIDs := map[plan.URN]string{}
		for _, resource := range resources {
			survivingIDs[plan.URN(resource.GetUrn())] = properties(resource.GetProperties()).Get("id").Text()
		}
		return s.guard.Conclude(update, survivingIDs)
	})
	s.reportUpdate(violations, isUpdate)
	return encodeViolations(violations)
}
