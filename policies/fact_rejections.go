package policies

import (
	"replaceguard/internal/model"
	"replaceguard/internal/rejection"
	"replaceguard/internal/survey"
)

// rejectedEdits asks AWS about the databases and volumes that are edited in place, and finds the edits that are refused.
var rejectedEdits = &fact[[]*rejection.Rejected]{
	name: "the edits in place",
	fetch: func(run *survey.Run, _ *pass) (found []*rejection.Rejected) {
		var edits []model.InPlaceEdit
		for r := range model.InTime(run.Deadline, run.Subjects) {
			edits = append(edits, rejection.Edits(run.Stack, r)...)
		}
		run.Describe(edits)
		for edit := range model.InTime(run.Deadline, edits) {
			rejected := rejection.JudgeEdit(edit)
			if rejected != nil {
				found = append(found, rejected)
			}
			if rejected == nil || !rejected.Certainty.Sure {
				run.EditNotChecked(edit)
			}
		}
		return found
	},
}

// overflows asks AWS what counts toward each limit that the update adds to, and finds the limits that are exceeded.
var overflows = &fact[[]*rejection.Overflow]{
	name: "the limits",
	fetch: func(run *survey.Run, p *pass) []*rejection.Overflow {
		tallies := p.ledger.Record(run.Stack, run.Subjects)
		run.ListItems(tallies)
		run.ReadQuotas(rejection.NeedingQuota(run.Stack, tallies))
		return rejection.Overflows(run.Stack, tallies)
	},
}
