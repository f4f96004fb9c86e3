package analyzer

import (
	"os"

	"replaceguard/internal/results"
	"replaceguard/plan"
	"replaceguard/policies"
)

// reports is the state of the files that REPLACEGUARD_JSON and REPLACEGUARD_MARKDOWN ask for. The engine kills a pack
// without notice, and does not call it at the end of an update that fails, so the files are kept current all along.
type reports struct {
	files *results.Files
	// violations has what a running update has reported so far.
	violations   []policies.Violation
	wroteHeading bool
}

func (s *server) newReports() reports {
	// Under Node the working directory is the pack's, but PWD still says where pulumi was started.
	return reports{files: results.FromEnvironment(os.Getenv("PWD"), func(message string) {
		s.engine.log(s.ctx, "", packName+": "+message, false)
	})}
}

// followsPreview reports whether this run is the update of a plain `pulumi up`. The preview of that command has already
// written the reports, and the update leaves them alone unless it finds something.
func (s *server) followsPreview() bool {
	return s.run != nil && s.run.mode == plan.Updating && s.run.unpreviewed == plan.No
}

// beginReports marks the JSON report as unfinished, so that an earlier run's verdict is not mistaken for this run's.
func (s *server) beginReports() {
	if !s.followsPreview() {
		s.reports.files.WriteJSON(results.Unfinished())
	}
}

// reportWholeStack writes the reports of a preview or an audit. judged is nil if no plan could be built.
func (s *server) reportWholeStack(judged *plan.Plan, violations []policies.Violation) {
	if !s.reports.files.Wanted() {
		return
	}
	run := map[plan.Mode]string{plan.Previewing: "preview", plan.Auditing: "audit"}[s.run.mode]
	if s.run.unsupported {
		run = "run"
	}
	report := s.newReport(judged, violations)
	s.reports.files.WriteJSON(report)
	heading := results.Heading(run, s.name.title())
	s.reports.files.AppendMarkdown(heading + report.Verdict() + results.Listing(report.Findings))
}

// reportUpdate adds the newest violations of a running update to the reports, and the verdict if the update has ended.
func (s *server) reportUpdate(violations []policies.Violation, ended bool) {
	r := &s.reports
	if !r.files.Wanted() {
		return
	}
	alreadyReported := len(r.violations)
	previewReportsStand := alreadyReported == 0 && s.followsPreview()
	needsVerdict := ended && !previewReportsStand
	if len(violations) == 0 && !needsVerdict {
		return
	}
	r.violations = append(r.violations, violations...)
	report := s.newReport(s.running, r.violations)
	text := results.Listing(report.Findings[alreadyReported:])
	if !r.wroteHeading {
		r.wroteHeading = true
		text = results.Heading("update", s.name.title()) + text
	}
	if ended {
		text += report.Verdict()
	} else {
		report.Doubt()
	}
	r.files.WriteJSON(report)
	r.files.AppendMarkdown(text)
}

func (s *server) newReport(judged *plan.Plan, violations []policies.Violation) results.Report {
	coverage := s.guard.Coverage(judged)
	report := results.New(violations, coverage)
	if coverage.Incomplete {
		report.Doubt()
	}
	return report
}
