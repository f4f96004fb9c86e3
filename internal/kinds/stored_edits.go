package kinds

import (
	"fmt"
	"slices"
	"strings"

	"replaceguard/internal/model"
	"replaceguard/internal/props"
	"replaceguard/internal/prose"
	"replaceguard/plan"
)

// This file has the checks for changes in place that destroy data.

// retention is an input that says for how long AWS keeps data or backups.
type retention struct {
	input string
	// field is set when the number is inside a block.
	field string
	// fallback is what the provider uses if the input is absent.
	fallback int
	// zeroIsForever is set when zero means that nothing expires, as for a log group. Otherwise zero keeps nothing.
	zeroIsForever bool
	// expires is what a lower number deletes, such as "events".
	expires string
}

func (r retention) value(get model.Properties) props.Value {
	if r.field != "" {
		return get(r.input).Field(r.field)
	}
	return get(r.input)
}

// lowered is a model.EditCheck.
func (r retention) lowered(before, after model.Properties) *model.Edit {
	old, oldIsKnown := number(r.value(before), r.fallback)
	next, nextIsKnown := number(r.value(after), r.fallback)
	if !oldIsKnown || !nextIsKnown || r.zeroIsForever && next == 0 {
		return nil
	}
	name := strings.TrimSuffix(r.input+"."+r.field, ".")
	shown := func(get model.Properties, n int) string {
		if r.value(get).Secret() {
			return props.Redacted
		}
		return fmt.Sprint(n)
	}
	edit := &model.Edit{Input: r.input, Effect: "deletes the older " + r.expires}
	switch {
	case r.zeroIsForever && old == 0:
		edit.Change = fmt.Sprintf("Setting `%s` to %s, where nothing expired before, on", name, shown(after, next))
	case next >= old:
		return nil
	default:
		edit.Change = fmt.Sprintf("Lowering `%s` from %s to %s on", name, shown(before, old), shown(after, next))
	}
	if next == 0 {
		edit.Effect = "turns off its " + r.expires + ", and deletes those that it has"
	}
	return edit
}

// turnedOff returns a check for a field of a block that stops having the given value, such as the `status` "Enabled".
func turnedOff(input, field, on, effect string) model.EditCheck {
	return func(before, after model.Properties) *model.Edit {
		old, next := before(input).Field(field), after(input).Field(field)
		if old.Text() != on || next.Text() == on || next.Unknown() {
			return nil
		}
		return &model.Edit{Input: input, Change: fmt.Sprintf("Changing `%s.%s` on", input, field), Effect: effect}
	}
}

// regionsOf returns the regions in a list of replicas. It reports false if one of them cannot be read.
func regionsOf(replicas props.Value, field string) (regions []string, known bool) {
	known = replicas.IsList() || replicas.Absent()
	for _, replica := range replicas.Items() {
		regions = append(regions, replica.Get(field).Display())
		known = known && replica.Get(field).Text() != ""
	}
	return slices.Sorted(slices.Values(regions)), known
}

// replicaDropped returns a check for a region that leaves the list `replicas`. The field has the region.
func replicaDropped(field string) model.EditCheck {
	return func(before, after model.Properties) *model.Edit {
		old, oldIsKnown := regionsOf(before("replicas"), field)
		next, nextIsKnown := regionsOf(after("replicas"), field)
		dropped := slices.DeleteFunc(old, func(region string) bool { return slices.Contains(next, region) })
		if !oldIsKnown || !nextIsKnown || len(dropped) == 0 {
			return nil
		}
		return &model.Edit{
			Input: "replicas", Change: "Taking " + prose.Conjoin(dropped) + " out of `replicas` of",
			Effect: "deletes its copy there",
		}
	}
}

// withReplicas returns a DataStore.AlsoLoses for the list `replicas`. The field has the region.
func withReplicas(field string) func(model.Properties) string {
	return func(get model.Properties) string {
		regions, _ := regionsOf(get("replicas"), field)
		if len(regions) == 0 {
			return ""
		}
		return "its copy in " + prose.Conjoin(regions)
	}
}

// keepsBackups returns a test of whether a retention input is above zero.
func keepsBackups(input string) func(*plan.Record) bool {
	return func(old *plan.Record) bool { return isPositive(old.Property(input), 0) == plan.Yes }
}
