package kinds

import (
	"slices"
	"strconv"
	"strings"

	"replaceguard/internal/props"
	"replaceguard/plan"
)

// This file has shorthands for the inputs that replace a resource. `tests/lab/lab replacements` compares every such
// declaration with the provider's own diff.

type properties = []plan.Property

// replacing returns inputs that replace the resource when they get another value. Either the provider requires them, or
// it keeps the value that AWS has when they are omitted.
func replacing(names ...string) properties {
	var list properties
	for _, name := range names {
		list = append(list, plan.Property{Name: name})
	}
	return list
}

// emptyByDefault returns inputs that replace the resource when they change, and also when they are added or removed,
// as a DynamoDB table's `rangeKey` does.
func emptyByDefault(names ...string) properties {
	list := replacing(names...)
	for i := range list {
		list[i].Default = props.Empty
	}
	return list
}

// object is an input that is an object or a list of them, in which only these fields replace the resource. The provider
// plans no replacement if the whole input is omitted or unknown.
func object(name string, fields ...properties) plan.Property {
	return plan.Property{Name: name, OnlyWhenKnown: true, Fields: append(properties{}, slices.Concat(fields...)...)}
}

// optionalObject is an object that also replaces the resource when it is added or removed.
func optionalObject(name string, fields ...properties) plan.Property {
	p := object(name, fields...)
	p.Default = props.Empty
	return p
}

// A condition reports whether the provider replaces a resource for a change from one value of an input to another.
type condition func(before, after props.Value) bool

// replacingIf is an input that replaces the resource only for some changes, and otherwise changes in place. A path such
// as "warmThroughput.readUnitsPerSecond" declares a field of an object.
func replacingIf(path string, replaces condition) plan.Property {
	names := strings.Split(path, ".")
	return plan.Property{
		Name: names[len(names)-1], Default: props.Empty, OnlyWhenKnown: true,
		Ignored: func(old *plan.Record, inputs props.Value) bool {
			before, after := old.Property(names[0]), inputs.Get(names[0])
			for _, name := range names[1:] {
				before, after = before.Get(name), after.Get(name)
			}
			return !replaces(before, after)
		},
	}
}

// unless returns the input with one more case in which a change does not replace the resource.
func unless(inPlace func(old *plan.Record, inputs props.Value) bool, p plan.Property) plan.Property {
	ignored := p.Ignored
	p.Ignored = func(old *plan.Record, inputs props.Value) bool {
		return inPlace(old, inputs) || ignored != nil && ignored(old, inputs)
	}
	return p
}

// onlyWhenKnown marks an input for which the provider plans no replacement while the value is unknown.
func onlyWhenKnown(p plan.Property) plan.Property { p.OnlyWhenKnown = true; return p }

// evenWhenUnknown marks the opposite. Pulumi deletes such a resource ahead of a dependency that is replaced delete-first.
func evenWhenUnknown(p plan.Property) plan.Property { p.OnlyWhenKnown = false; return p }

// unlessRemoved is an input that replaces the resource when it is added or changed. The snapshot from which a database
// was restored is one: the program can drop it afterwards.
func unlessRemoved(name string) plan.Property {
	return plan.Property{Name: name, Default: props.Empty, Ignored: func(_ *plan.Record, inputs props.Value) bool {
		return isEmpty(inputs.Get(name))
	}}
}

// newerThanLab is an input that replaces the resource according to the provider's source, but that the lab's release of
// the provider lacks. It stays uncertain until the lab can confirm it.
func newerThanLab(name string) plan.Property {
	return plan.Property{Name: name, Default: props.Empty, Uncertain: true}
}

// isEmpty reports whether a value is known to be omitted, "", or a list or an object with nothing in it.
func isEmpty(value props.Value) bool {
	return len(value.Texts()) == 0 && !value.Has(props.Value.Unknown) && !value.Has(props.Value.Sealed)
}

func isRemoved(before, after props.Value) bool { return !isEmpty(before) && isEmpty(after) }

func isTurnedOff(before, after props.Value) bool { return before.True() && after.Text() == "false" }

// isLowered is false for a new value of 0, which the provider takes for an omitted one.
func isLowered(before, after props.Value) bool {
	was, _ := before.Int()
	now, _ := after.Int()
	return 0 < now && now < was
}

func isDowngraded(before, after props.Value) bool { return isOlder(after.Text(), before.Text()) }

// isOlder compares two versions by the numbers that both have, so "6.x" is older than "7.1" but not than "6.2".
func isOlder(version, other string) bool {
	a, b := versionNumbers(version), versionNumbers(other)
	shared := min(len(a), len(b))
	return slices.Compare(a[:shared], b[:shared]) < 0
}

func versionNumbers(version string) (numbers []int) {
	for part := range strings.SplitSeq(version, ".") {
		number, err := strconv.Atoi(part)
		if err != nil {
			break
		}
		numbers = append(numbers, number)
	}
	return numbers
}

// regionalTraits returns the traits of a type that these inputs replace, and that a change of `region` replaces too.
func regionalTraits(inputs ...properties) *plan.Traits {
	return &plan.Traits{Replacing: append(slices.Concat(inputs...), region), InPlace: withTags()}
}

// autoNamedTraits is regionalTraits for a type whose name Pulumi generates if the program omits that input.
func autoNamedTraits(name string, inputs ...properties) *plan.Traits {
	traits := regionalTraits(properties{{Name: name, Default: props.Generated}}, slices.Concat(inputs...))
	traits.Named = true
	return traits
}
