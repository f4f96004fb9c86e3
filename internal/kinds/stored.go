package kinds

import (
	"fmt"
	"slices"

	"replaceguard/internal/model"
	"replaceguard/internal/props"
	"replaceguard/plan"
)

// dataStores lists what each type loses when it is deleted, in the order of docs/data.md. The declarations are in the
// files stored_*.go, and the rest of this file has shorthands for them.
func dataStores() []*model.DataStore {
	return slices.Concat(storedInDatabases, storedInCaches, storedInStorage, storedInStreams, storedInKeys)
}

// number reads a numeric input. If the input is absent, the provider uses the fallback.
// The result is not known if the value is encrypted or unknown.
func number(value props.Value, fallback int) (n int, known bool) {
	if value.Absent() {
		return fallback, true
	}
	return value.Int()
}

// isPositive reports whether a number, such as the days for which backups are kept, is above zero.
func isPositive(value props.Value, fallback int) plan.Answer {
	n, known := number(value, fallback)
	switch {
	case !known:
		return plan.Maybe
	case n > 0:
		return plan.Yes
	}
	return plan.No
}

// isSet reports whether an input has text. An encrypted or unknown value is taken to have some.
func isSet(value props.Value) plan.Answer {
	if value.Text() != "" || value.Sealed() || value.Unknown() {
		return plan.Yes
	}
	return plan.No
}

// isOff reads a switch that has a default.
func isOff(value props.Value, onByDefault bool) plan.Answer {
	if value.Absent() && onByDefault {
		return plan.No
	}
	return plan.Yes - model.IsOn(value)
}

// has returns a test of whether a property has text.
func has(property string) func(model.Properties) bool {
	return func(get model.Properties) bool { return isSet(get(property)) == plan.Yes }
}

// sizeIn returns a DataStore.Size that prints a number with its unit, such as "GB allocated".
func sizeIn(property, unit string) func(model.Properties) string {
	return func(get model.Properties) string {
		if isPositive(get(property), 0) != plan.Yes || get(property).Secret() {
			return ""
		}
		return get(property).Text() + " " + unit
	}
}

// saying returns a description that is the same for every resource.
func saying(text string) func(model.Properties) string {
	return func(model.Properties) string { return text }
}

// snapshotIfNamed declares a final snapshot that the delete takes if an input names it.
func snapshotIfNamed(name string) model.Copy {
	return model.Copy{
		Noun: "final snapshot", Inputs: []string{name}, Enable: "an unused `" + name + "`",
		Lasts: true, NamedBy: name,
		Impossible: func(get model.Properties) bool { return get("engine").Text() == "memcached" },
		IsLeft:     func(get model.Properties) plan.Answer { return isSet(get(name)) },
		Describe:   func(get model.Properties) string { return "final snapshot " + get(name).Display() },
	}
}

// waitingDays prints a number of days from an input that has a default.
func waitingDays(value props.Value, fallback int) string {
	if value.Absent() {
		return fmt.Sprintf("%d days", fallback)
	}
	return value.Display() + " days"
}
