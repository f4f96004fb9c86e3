package report

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"replaceguard/internal/loss"
	"replaceguard/internal/model"
	"replaceguard/internal/props"
	"replaceguard/plan"
)

// This file words the table of deletes and replacements that both reports have.

// Change is what the pack has found out about one operation.
type Change struct {
	model.Operation
	// Suspects lists the inputs that have changed, when one of them must be replacing the resource but the plan does not
	// know which.
	Suspects []string
	// Loss is set if the operation destroys data, and IsRefused if the data is saved only because the delete is refused.
	Loss      *loss.Loss
	IsRefused bool
	// Checked is set if every check that the pack has for the type has run to its end.
	Checked, Approved bool
	// Entries are the findings about the resource.
	Entries []*Entry
}

// Change returns the row of the table, with its secrets hidden.
func (p *Printer) Change(c Change) model.ChangeRow {
	p.prepare()
	stored := p.stack.StoredOf(c.Change)
	row := model.ChangeRow{
		URN: c.URN, Type: c.Type, ID: p.publicID(stored), Op: c.Verb, Order: orderOf(c.Operation), Certain: c.Certainty.Sure,
		Checked: c.Checked, Approved: c.Approved, BlockedBy: []string{}, WarnedBy: []string{},
	}
	row.Name = cmp.Or(p.hideAll(consoleName(stored)), row.ID)
	if p.isNamedAfterSecret(stored.Resource) {
		row.ID, row.Name = props.Redacted, props.Redacted
	}
	because, trigger := causeOf(p.stack, c)
	row.Because, row.Trigger = append([]string{}, each(because, p.sentence)...), p.sentence(trigger)

	var detail string
	var fromAWS []string
	if c.Loss != nil {
		fromAWS = NamesFromAWS(c.Loss)
	}
	row.Data, detail = dataOf(stored, c)
	row.DataDetail = p.sentencesOf(Finding{FromAWS: fromAWS})(detail)

	for _, entry := range c.Entries {
		list := &row.WarnedBy
		if entry.Blocks {
			list = &row.BlockedBy
		}
		if !slices.Contains(*list, entry.Policy) {
			*list = append(*list, entry.Policy)
		}
	}
	return row
}

func orderOf(operation model.Operation) string {
	switch {
	case operation.Verb == model.Delete:
		return ""
	case operation.Old.PendingDelete, operation.Op == plan.Replace && operation.Order == plan.DeleteLast:
		return "create-first"
	case operation.Order == plan.DeleteFirst:
		return "delete-first"
	}
	return "unknown"
}

// causeOf returns the inputs that replace a resource, or else a few words on why it is replaced or deleted.
func causeOf(stack model.Stack, c Change) (inputs []string, trigger string) {
	known := len(c.Causes) - len(c.Resource.Suspects)
	switch {
	case stack.Mode == plan.Destroying:
		return nil, "the destroy"
	case c.Old.PendingDelete:
		return nil, "an earlier update left the old one to be deleted"
	case stack.IsDeletedAhead(c.Resource):
		return nil, "the replacement of " + model.Quoted(c.Root)
	case c.Verb == model.Delete && c.Loss != nil && len(c.Loss.Renamed) == 1:
		return nil, "it looks renamed to " + c.Loss.Renamed[0].Quoted() + " with no alias"
	case c.Verb == model.Delete:
		return nil, "it is no longer in the program"
	case stack.IsForced(c.Resource):
		return nil, "its taint or `--replace`"
	case len(c.Suspects) > 0:
		return c.Suspects, ""
	case c.Trigger != "":
		return nil, strings.TrimSuffix(c.Trigger, ",")
	case known > 0:
		return c.Causes[:known], ""
	case len(c.Causes) > 0:
		return c.Causes, ""
	}
	return nil, "a cause that the pack could not see"
}

func dataOf(s model.Stored, c Change) (outcome model.DataOutcome, detail string) {
	switch {
	case s.IsRetained():
		return model.DataKept, "the old resource is retained"
	case c.IsRefused:
		return model.DataKept, "the delete is refused"
	case c.Loss != nil && c.Loss.IsBeyondRecovery():
		return model.DataLost, WhatIsLost(c.Loss)
	case c.Loss != nil:
		return model.DataRecoverable, WhatSurvives(c.Loss)
	case s.Store != nil && loss.IsUsuallyThrownAway(s):
		return model.DataUnknown, "the delete takes " + s.Store.Contents + ", which is usually disposable"
	case s.Store != nil, s.Kind() != nil:
		return model.NoData, ""
	}
	return model.DataUnknown, ""
}

// consoleName returns what the AWS console shows as a resource's name, or "". For a subnet that is the tag Name.
func consoleName(s model.Stored) string {
	var names []string
	if s.Store != nil {
		names = []string{s.Store.ShownAs, s.Store.Name}
	}
	for _, property := range slices.Concat(names, []string{s.NameProperty()}, s.Decl.Names) {
		if name := s.Old.Property(property).Display(); name != "" {
			return name
		}
	}
	if tags := s.Old.Property("tags"); tags.IsObject() {
		return tags.Get("Name").Display()
	}
	return ""
}

// ec2StyleID matches an id such as i-0a1b2c3d, which AWS makes up and which so cannot contain a secret.
var ec2StyleID = regexp.MustCompile(`^[a-z]+-[0-9a-f]{8,17}$`)

// publicID hides an id that may give a secret away. Pulumi never encrypts an id, even though the id of a RandomString
// is its result, and that of a Lambda permission its `statementId`.
func (p *Printer) publicID(s model.Stored) string {
	isSensitive := func(ref model.Reference) bool { return p.stack.Catalog.HolderBehaviors[ref.As].IDIsSensitive }
	isDeclared := s.Store != nil || s.Kind() != nil
	switch {
	case slices.ContainsFunc(s.Decl.References, isSensitive):
		return s.Decl.Title(s.Old, "")
	case s.Decl.OpaqueID:
	case s.IsExtraType(), s.Store != nil && s.HasSecretName() && !ec2StyleID.MatchString(s.Old.ID):
		return props.Redacted
	case !isDeclared && hasSecretProperty(s.Old) && !isPublicInput(s.Old, s.Old.ID) && !ec2StyleID.MatchString(s.Old.ID):
		return props.Redacted
	}
	return p.resourceID(s.Resource)
}

// isNamedAfterSecret reports whether a resource's name and id contain the secret name of its parent, as those of a DNS
// record contain the name of its zone.
func (p *Printer) isNamedAfterSecret(r model.Resource) bool {
	endsWithParent := func(ref model.Reference) bool { return p.stack.Catalog.HolderBehaviors[ref.As].NameEndsWithParent }
	isSecretParent := func(id string) bool { return p.names.secretByID[id] }
	return slices.ContainsFunc(r.Decl.References, endsWithParent) && slices.ContainsFunc(r.Old.Inputs().Texts(), isSecretParent)
}

// hasSecretProperty leaves out the tags and the provider's own bookkeeping. Neither goes into an id, and some providers
// always encrypt them.
func hasSecretProperty(old *plan.Record) bool {
	return slices.ContainsFunc([]props.Value{old.Inputs(), old.Outputs()}, func(properties props.Value) bool {
		return slices.ContainsFunc(properties.Keys(), func(key string) bool {
			return key != "tags" && key != "tagsAll" && !strings.HasPrefix(key, "__") && properties.Get(key).Has(props.Value.Secret)
		})
	})
}

func isPublicInput(old *plan.Record, text string) bool {
	return slices.ContainsFunc(old.Inputs().Keys(), func(key string) bool {
		return old.Inputs().Get(key).Display() == text && !old.Property(key).Secret()
	})
}

var accountID = regexp.MustCompile(`^\d{12}$`)

// Locations returns the accounts and the regions of the stack's resources, as far as the state and the providers show them.
func (p *Printer) Locations() (accounts, regions []string) {
	p.prepare()
	for _, change := range p.stack.Changes {
		if change.Op == plan.Create && change.Goal != nil {
			// A first deployment has no state yet.
			regions = append(regions, change.Goal.Provider.Inputs.Get("region").Text())
		}
		if !p.stack.Of(change).IsManaged() {
			continue
		}
		location := model.LocationOf(change.Old)
		if accountID.MatchString(location.Account) {
			accounts = append(accounts, location.Account)
		}
		if provider := p.stack.Find(change.Old.ProviderURN()); location.Region == "" && provider != nil && provider.Old != nil {
			location.Region = provider.Old.Inputs().Get("region").Text()
		}
		regions = append(regions, location.Region)
	}
	regions = slices.DeleteFunc(regions, func(region string) bool { return region == "" })
	return sortedSet(each(sortedSet(accounts), p.hideAll)), sortedSet(each(sortedSet(regions), p.hideAll))
}
