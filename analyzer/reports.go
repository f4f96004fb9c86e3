package analyzer

import (
	"os"

	"replaceguard/internal/pulumicli"
	"replaceguard/internal/results"
	"replaceguard/internal/safetext"
	"replaceguard/plan"
	"replaceguard/policies"
)

// reports is the state of the files that REPLACEGUARD_JSON and REPLACEGUARD_MARKDOWN ask for. The engine kills a pack
// without notice, and does not call it at the end of an update that fails, so the files are kept current all along.
type reports struct {
	files *results.Files
	// violations has what a running update has reported so far.
	violations []policies.Violation
}

func (s *server) newReports() reports {
	warn := func(message string) { s.engine.log(s.ctx, "", packName+": "+message, false) }
	// Under Node the working directory is the pack's, but PWD still says where pulumi was started.
	files := results.FromEnvironment(os.Getenv("PWD"), warn)
	if !files.Wanted() {
		return reports{files: files}
	}
	// The CLI's arguments name the pack's configuration, and the export that `pulumi policy analyze --file` reads.
	cli, _ := pulumicli.FindProcess()
	if err := files.SpareInputs(cli.Dir, cli.Args); err != nil {
		warn(safetext.Line(err.Error()))
	}
	return reports{files: files}
}

// followsPreview reports whether this run is the update of a plain `pulumi up`. The preview of that command has already
// written the reports, and the update leaves them alone unless it finds something.
func (s *server) followsPreview() bool {
	return s.run != nil && s.run.mode == plan.Updating && s.run.unpreviewed == plan.No
}

// subject says which run of which stack the reports are about.
func (s *server) subject() results.Subject {
	subject := results.Subject{Run: results.Update, Project: s.name.project, Stack: s.name.stack}
	switch {
	case s.run == nil, s.run.mode == plan.Previewing, s.run.unsupported && s.runFacts.commandLine.OnlyPreviews():
		subject.Run = results.Preview
	case s.run.mode == plan.Auditing && !s.run.unsupported:
		subject.Run = results.Audit
	}
	return subject
}

// beginReports marks the reports as unfinished, so that an earlier run's verdict is not mistaken for this run's.
func (s *server) beginReports() {
	if !s.followsPreview() {
		s.reports.files.Write(results.Unfinished(s.subject()))
	}
}

// beginReportsEarly does not wait for classifyRun, because a program that does not compile registers no resource.
// It leaves out an update that may follow its own preview.
func (s *server) beginReportsEarly() {
	if !s.reports.files.Wanted() {
		return
	}
	if s.runFacts.dryRun {
		s.beginReports()
	} else if pulumicli.CommandLine(plan.EngineFlags()).SkipsPreview() {
		subject := s.subject()
		subject.Run = results.Update
		s.reports.files.Write(results.Unfinished(subject))
	}
}

// reportWholeStack writes the reports of a preview or an audit. judged is nil if no plan could be built.
func (s *server) reportWholeStack(judged *plan.Plan, violations []policies.Violation) {
	if s.reports.files.Wanted() {
		s.reports.files.Write(s.newReport(judged, violations))
	}
}

// reportUpdate adds the newest violations of a running update to the reports, and the verdict if the update has ended.
func (s *server) reportUpdate(violations []policies.Violation, ended bool) {
	r := &s.reports
	previewReportsStand := len(r.violations) == 0 && s.followsPreview()
	needsVerdict := ended && !previewReportsStand
	if !r.files.Wanted() || len(violations) == 0 && !needsVerdict {
		return
	}
	r.violations = append(r.violations, violations...)
	report := s.newReport(s.running, r.violations)
	if !ended {
		report.Finished = false
		report.Doubt()
	}
	r.files.Write(report)
}

func (s *server) newReport(judged *plan.Plan, violations []policies.Violation) results.Report {
	coverage := s.guard.Coverage(judged)
	report := results.New(s.subject(), violations, coverage)
	if coverage.Incomplete {
		report.Doubt()
	}
	return report
}
