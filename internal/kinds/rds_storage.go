package kinds

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"replaceguard/internal/awsterms"
	"replaceguard/internal/fix"
	"replaceguard/internal/model"
	"replaceguard/internal/props"
	"replaceguard/plan"
)

const (
	rdsGuide         = "https://docs.aws.amazon.com/AmazonRDS/latest/UserGuide/"
	invalidRDSChange = "InvalidParameterCombination"
	allocatedStorage = "allocatedStorage"
)

var rdsStorage = &model.EditRule{
	Tokens: awsToken("rds/instance:Instance"), Noun: dbInstance.Noun,
	Refused: "`allocatedStorage` is below the size that it has, or less than 10% above it",
	Source:  rdsGuide + "USER_PIOPS.ModifyingExisting.html",
	Inputs:  []string{allocatedStorage, "maxAllocatedStorage", "iops", "storageThroughput", "storageType"},

	Description: "RDS instances",
	Ask: func(e model.InPlaceEdit) *awsterms.Description {
		recorded, _ := e.Old.Property(allocatedStorage).Int()
		_, isSent := storageSent(e, recorded)
		// A refresh may find that the database has grown. Trying a larger size shows whether the provider would then send one.
		_, isSentIfGrown := storageSent(e, recorded+1)
		mayBeSent := isSent || e.Refreshes() && isSentIfGrown
		if usesBlueGreen(e) || !mayBeSent {
			return nil
		}
		return &awsterms.Description{ID: e.Old.ID}
	},
	Check: checkStorage,
}

// usesBlueGreen reports whether the provider applies edits to a copy of the database, where other rules hold.
func usesBlueGreen(e model.InPlaceEdit) bool {
	return model.IsOn(e.Inputs().Get("blueGreenUpdate").Field("enabled")) != plan.No
}

// storageSent returns the size that the provider sends, and whether it sends one. recorded is the size in the state
// that the provider compares the program with. It is zero if that is encrypted.
func storageSent(e model.InPlaceEdit, recorded int) (size int, isSent bool) {
	wanted := e.New(allocatedStorage)
	size, isNumber := wanted.Int()
	ceiling, ceilingIsKnown := number(e.Inputs().Get("maxAllocatedStorage"), 0)
	switch {
	case recorded == 0, wanted.Unknown(), !ceilingIsKnown:
		return 0, false
	case !isNumber, size < recorded && size < ceiling:
		// With autoscaling on, the provider ignores a size that is below the recorded one.
		size = recorded
	}
	return size, size != recorded || bringsSizeAlong(e) != ""
}

// bringsSizeAlong returns a changed input with which the provider always sends the size too, or "".
func bringsSizeAlong(e model.InPlaceEdit) string {
	for _, input := range []string{"iops", "storageThroughput"} {
		if e.Changes(input) && e.ProgramChanges(input) && e.New(input).Text() != "0" {
			return input
		}
	}
	if e.Changes("storageType") && e.ProgramChanges("storageType") && slices.Contains([]string{"io1", "io2"}, e.New("storageType").Text()) {
		return "storageType"
	}
	return ""
}

func checkStorage(e model.InPlaceEdit) *model.Rejection {
	recorded, _ := e.Old.Property(allocatedStorage).Int()
	// Storage never shrinks, so the state's size is enough to refuse a smaller one.
	has := cmp.Or(e.Live.Size, recorded)
	if e.Refreshes() {
		recorded = has
	}
	size, isSent := storageSent(e, recorded)
	// An Aurora instance has no storage of its own.
	if !isSent || size == has || e.Live.IsGone() || strings.HasPrefix(e.Old.Property("engine").Text(), "aurora") {
		return nil
	}
	show := sizesFor(e, allocatedStorage)
	const tenth = 10
	least := (has*(tenth+1) + tenth - 1) / tenth
	keep, grow := fix.Fix{fix.SetTo.With(allocatedStorage, show(has))}, fix.Fix{fix.SetAtLeast.With(allocatedStorage, show(least))}
	rejection := &model.Rejection{Error: invalidRDSChange, Fixes: []fix.Fix{keep}}
	switch {
	case size == recorded:
		rejection.Problem = fmt.Sprintf("would be set to %s GiB; it has grown to %s GiB, and RDS cannot reduce storage. "+
			"The provider sends the size in the state along with a new `%s`", show(size), show(has), bringsSizeAlong(e))
		if given, isNumber := e.Inputs().Get(allocatedStorage).Int(); e.Ignores(allocatedStorage) {
			rejection.Fixes = fix.Only(fix.RefreshFirst.With())
		} else if !isNumber || isLeftToAutoscaling(e, given) {
			rejection.Fixes = []fix.Fix{{fix.RefreshFirst.With()}, keep}
		}
	case size < has:
		rejection.Problem = fmt.Sprintf("would shrink to %s GiB; it has %s GiB, and RDS cannot reduce storage", show(size), show(has))
		if size > recorded {
			rejection.Fixes = append(rejection.Fixes, grow)
		} else if bringsSizeAlong(e) == "" {
			rejection.Fixes = append(rejection.Fixes, ignoring("size", allocatedStorage))
		}
	case size < has+has/tenth:
		// AWS does not say which way it rounds a tenth, so the check rounds down, and the fix up.
		rejection.Problem = fmt.Sprintf("would grow from %s GiB to %s GiB; RDS needs at least 10%% more, which is %s GiB",
			show(has), show(size), show(least))
		rejection.Fixes = []fix.Fix{grow, keep}
		if !e.Live.Found {
			rejection.Doubt = "AWS did not confirm its size"
		}
	default:
		return nil
	}
	// If the pack cannot read the command line, the run may have a refresh that brings the state up to date.
	onlyStateIsBehind := recorded <= size && size < has
	if onlyStateIsBehind && isLeftToAutoscaling(e, size) && e.Stack.Flags.Refreshes() == plan.Maybe {
		rejection.Doubt = "after a refresh the provider leaves the size to autoscaling"
	}
	return rejection
}

func isLeftToAutoscaling(e model.InPlaceEdit, size int) bool {
	ceiling, _ := e.Inputs().Get("maxAllocatedStorage").Int()
	return size < ceiling || e.Ignores(allocatedStorage)
}

// sizesFor returns the function that prints the sizes in a message about an input. If the input is a secret it hides them
// all, since one gives away the other.
func sizesFor(e model.InPlaceEdit, input string, field ...string) func(int) string {
	isSecret := e.Inputs().Get(input).Field(field...).Secret() || e.Old.Property(input).Field(field...).Secret()
	return func(size int) string { return props.Number(size).SecretIf(isSecret).Display() }
}
