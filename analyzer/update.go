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
	s.reportUpdate(violations, false)
	return encodeViolations(s.logWarnings(ctx, policies.Condensed(violations)))
}

// mostWarnings is how many warnings of one policy an update shows whole. A running update cannot wait for the rest to
// join them in one table, as a preview does.
const mostWarnings = 10

// logWarnings logs what cannot wait for the end of the update, and returns the violations that the CLI should show then.
func (s *server) logWarnings(ctx context.Context, violations []policies.Violation) (shown []policies.Violation) {
	for _, v := range violations {
		prefix := packName + " " + v.Policy.Name + ": "
		// position stays zero for a block, which ends the update, and for a finding on the whole stack, which comes once.
		var position int
		if !v.Blocks && v.URN != "" {
			s.warnings[v.Policy]++
			position = s.warnings[v.Policy]
		}
		if position > mostWarnings {
			s.engine.log(ctx, v.URN, prefix+v.Cause, true)
			continue
		}
		if v.Headline != "" {
			// A terminal shows only the last line beside the resource, so the one-line summary comes last.
			s.engine.log(ctx, v.URN, prefix+v.Message+"\n"+prefix+v.Headline, true)
		}
		if position == mostWarnings {
			v.Message += "\nAny further warning of this policy gets only one line in the update's log. The JSON report has each one whole."
		}
		shown = append(shown, v)
	}
	return shown
}

// concludeUpdate answers AnalyzeStack for an update, which the engine calls only if the update has succeeded. If no
// preview came first, it reports the deletes that the pack had no chance to check.
func (s *server) concludeUpdate(ctx context.Context, resources []*pulumirpc.AnalyzerResource) *pulumirpc.AnalyzeResponse {
	s.watcher.stop()
	isUpdate := true
	violations := s.judge(ctx, func(ctx context.Context) []policies.Violation {
		update := s.runningUpdate(ctx)
		isUpdate = s.isPreviewOrUpdate(update.Flags, resources)
		if !isUpdate {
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
