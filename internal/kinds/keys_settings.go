package kinds

import (
	"slices"
	"strings"

	"replaceguard/internal/model"
	"replaceguard/internal/props"
	"replaceguard/plan"
)

// notSettings are the inputs and fields that do not change what a setting does: labels, and instructions to the provider.
var notSettings = []string{"region", "expectedBucketOwner", "skipDestroy", "namePrefix", "id", "Id", "Sid", "Version"}

// asSetting marks a key whose object is a setting that a second create replaces as a whole, such as a bucket's policy.
func asSetting(key *model.UniqueKey) *model.UniqueKey {
	skipped := slices.Clone(notSettings)
	for _, part := range key.Parts {
		skipped = append(skipped, part.Name)
	}
	key.Discards = func(first, second props.Value) plan.Answer {
		return readSetting(first, skipped).missingFrom(readSetting(second, skipped))
	}
	return key
}

// setting is a resource's inputs in a form that ignores their spelling: a JSON document counts by its content, a list has
// no order, and one value is the same as a list of one. Two settings that mean the same must never look different.
type setting struct {
	values map[settingValue]bool
	// unknown has the paths at which a value is unknown until the update.
	unknown []string
}

// settingValue is one value with the names of the fields above it, such as "/queues/filterSuffix/" and ".png".
type settingValue struct{ path, text string }

func readSetting(inputs props.Value, skipped []string) setting {
	s := setting{values: map[settingValue]bool{}}
	var walk func(path string, value props.Value)
	walk = func(path string, value props.Value) {
		value = value.Expand()
		for _, name := range value.Keys() {
			if !slices.Contains(skipped, name) && !strings.HasPrefix(name, "__") {
				walk(path+name+"/", value.Get(name))
			}
		}
		for _, item := range value.Items() {
			walk(path, item)
		}
		if value.Unknown() || value.Sealed() {
			s.unknown = append(s.unknown, path)
		} else if text := value.Text(); text != "" && text != "false" {
			s.values[settingValue{path, text}] = true
		}
	}
	walk("/", inputs)
	return s
}

// missingFrom reports whether another setting lacks any of this one's values.
func (s setting) missingFrom(other setting) (missing plan.Answer) {
	for value := range s.values {
		mayTurnOutEqual := func(unknown string) bool { return strings.HasPrefix(value.path, unknown) }
		switch {
		case other.values[value]:
		case slices.ContainsFunc(other.unknown, mayTurnOutEqual):
			missing = plan.Maybe
		default:
			return plan.Yes
		}
	}
	return missing
}
