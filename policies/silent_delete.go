package policies

import (
	"replaceguard/internal/advice"
	"replaceguard/internal/fate"
	"replaceguard/internal/report"
)

var silentDelete = &policy{
	Policy: Policy{
		Name: "silent-delete", Level: Mandatory, Severity: High,
		Description: "The update will succeed, and delete an object that the program still declares.",
		Why: "For some types a second create returns the object that exists. A resource that is renamed or moved without an alias is then " +
			"one object under two names, and the delete of the old name removes it. A replacement that creates first and keeps its identity " +
			"ends the same way, and so does an import under a new name while the old name leaves. It is silent where the old one is retained. " +
			"In an update that has no preview it only warns, unless `stopUnpreviewed` is set.",
		Remediation: "Add the alias that the message prints. For a replacement, set `deleteBeforeReplace: true`.",
	},
	requires:      []requirement{conflicts},
	runsInUpdates: true,
	check: func(p *pass) (findings []report.Finding) {
		judged, _ := deletes.ifFetched(p)
		for _, m := range conflicts.of(p).meetings {
			// A delete that AWS refuses loses nothing.
			if old := judged.byChange[m.Other.Change]; m.Loses && (old == nil || len(old.Judged.With(fate.Stays)) == 0) {
				findings = append(findings, report.Lost(m, advice.ForMeeting(p.Stack, m, old)))
			}
		}
		return findings
	},
}
