package fakeaws

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

const mostFilterValues = 200

// fields gives, for each filter that a call knows, the values of an item that it looks at.
type fields[T any] map[string]func(*T) []string

// filtered returns EC2's test of an item: every filter must match, each with any one of its values.
func filtered[T any](r *request, known fields[T]) func(*T) bool {
	var tests []func(*T) bool
	total := 0
	for i := 1; r.Params.Has("Filter." + strconv.Itoa(i) + ".Name"); i++ {
		prefix := "Filter." + strconv.Itoa(i)
		field, values := known[r.Params.Get(prefix+".Name")], r.numbered(prefix+".Value")
		if field == nil || len(values) == 0 {
			r.fail("InvalidParameterValue")
			continue
		}
		matches := anyOf(values)
		tests, total = append(tests, func(item *T) bool { return slices.ContainsFunc(field(item), matches) }), total+len(values)
	}
	if total > mostFilterValues {
		r.fail("FilterLimitExceeded")
	}
	return func(item *T) bool {
		return !slices.ContainsFunc(tests, func(test func(*T) bool) bool { return !test(item) })
	}
}

// wildcards turns a quoted filter value into a pattern. A backslash makes the next wildcard literal.
var wildcards = strings.NewReplacer(`\\\\`, `\\`, `\\\*`, `\*`, `\\\?`, `\?`, `\*`, `.*`, `\?`, `.?`)

func anyOf(values []string) func(string) bool {
	exact := map[string]bool{}
	var patterns []*regexp.Regexp
	for _, value := range values {
		if strings.ContainsAny(value, `*?\`) {
			patterns = append(patterns, regexp.MustCompile("^"+wildcards.Replace(regexp.QuoteMeta(value))+"$"))
		} else {
			exact[value] = true
		}
	}
	return func(value string) bool {
		return exact[value] || slices.ContainsFunc(patterns, func(pattern *regexp.Regexp) bool { return pattern.MatchString(value) })
	}
}
