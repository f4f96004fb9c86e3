package analyzer

import (
	"os"

	"replaceguard/internal/results"
	"replaceguard/plan"
	"replaceguard/policies"
)

// reports writes the files that the environment asks for. The engine kills a pack without notice, and
// does not call it at the end of an update that fails, so the files are kept current all along.
type reports struct {
	files      *results.Files
	violations []policies.Violation
	headed     bool
}

func (s *server) newReports() reports {
	// Under Node the working directory is the pack's, but PWD still says where pulumi was started.
	return reports{files: results.FromEnvironment(os.Getenv("PWD"), func(message string) {
		s.engine.log(s.ctx, "", packName+": "+message, false)
	})}
}

// followsPreview is true of the update of a plain `pulumi up`. Its preview's reports stand, unless it has something to add.
func (s *server) followsPreview() bool {
	return s.route != nil && s.route.mode == plan.Updating && s.route.unpreviewed == plan.No
}

func (s *server) beginReports() {
	if !s.followsPreview() {
		s.reports.files.WriteJSON(results.Unfinished())
	}
}

// reportWhole takes the plan that was judged, if there is one.
func (s *server) reportWhole(judged *plan.Plan, violations []policies.Violation) {
	if !s.reports.files.Wanted() {
		return
	}
	run := map[plan.Mode]string{plan.Previewing: "preview", plan.Auditing: "audit"}[s.route.mode]
	if s.route.unsupported {
		run = "run"
	}
	report := s.report(judged, violations)
	s.reports.files.WriteJSON(report)
	s.reports.files.AppendMarkdown(results.Heading(run, s.name.title()) + report.Verdict() + results.Listing(report.Findings))
}

// reportUpdate adds what an update has just said.
func (s *server) reportUpdate(violations []policies.Violation, ended bool) {
	r := &s.reports
	told := len(r.violations)
	if !r.files.Wanted() || len(violations) == 0 && (!ended || told == 0 && s.followsPreview()) {
		return
	}
	r.violations = append(r.violations, violations...)
	report := s.report(s.running, r.violations)
	text := results.Listing(report.Findings[told:])
	if !r.headed {
		r.headed, text = true, results.Heading("update", s.name.title())+text
	}
	if ended {
		text += report.Verdict()
	} else {
		report.Doubt()
	}
	r.files.WriteJSON(report)
	r.files.AppendMarkdown(text)
}

func (s *server) report(judged *plan.Plan, violations []policies.Violation) results.Report {
	coverage := s.guard.Coverage(judged)
	report := results.New(violations, coverage)
	if coverage.Incomplete {
		report.Doubt()
	}
	return report
}
