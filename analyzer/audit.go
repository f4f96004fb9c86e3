package analyzer

import (
	"context"
	"slices"
	"strings"

	"replaceguard/internal/kinds"
	"replaceguard/internal/model"
	"replaceguard/plan"
)

// addRetainOptions gives an audit the `retainOnDelete` options, which the engine does not send. An audit names no stack,
// so the name comes from a URN. That may be another stack than the audited one, as under `policy analyze --file`, so only
// a record with the same URN and id counts. If there is none, the plan stays Blind.
func (s *server) addRetainOptions(ctx context.Context, audited *plan.Plan) {
	stack := model.Stack{Plan: audited, Catalog: kinds.Catalog()}
	i := slices.IndexFunc(audited.Changes, func(c *plan.Change) bool { return stack.StoredOf(c).Store != nil })
	if i < 0 {
		return
	}
	parts := strings.Split(strings.TrimPrefix(string(audited.Changes[i].URN), "urn:pulumi:"), "::")
	if len(parts) < 2 {
		return
	}
	loaded, err := stackName{project: parts[1], stack: parts[0]}.loadWith(ctx, s.load)
	if err != nil || loaded.State == nil {
		return
	}
	for _, record := range loaded.State.Records {
		if change := audited.Find(record.URN); change != nil && change.Old != nil && change.Old.ID == record.ID {
			change.Old.Retain, change.Old.External = record.Retain, record.External
			audited.Blind = audited.Blind && record.ID == ""
		}
	}
}
