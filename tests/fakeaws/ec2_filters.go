package fakeaws

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

const mostFilterValues = 200

// fields has the filters that a call accepts, such as "vpc-id". Each returns the values of an item to compare.
type fields[T any] map[string]func(*T) []string

// filtered returns a function that applies the request's filters as EC2 does: an item must match every filter, and
// matches a filter when it has any of that filter's values.
func filtered[T any](r *request, known fields[T]) func(*T) bool {
	var tests []func(*T) bool
	total := 0
	for i := 1; r.Params.Has("Filter." + strconv.Itoa(i) + ".Name"); i++ {
		prefix := "Filter." + strconv.Itoa(i)
		field := known[r.Params.Get(prefix+".Name")]
		values := r.numbered(prefix + ".Value")
		if field == nil || len(values) == 0 {
			r.fail("InvalidParameterValue")
			continue
		}
		matches := anyOf(values)
		tests = append(tests, func(item *T) bool { return slices.ContainsFunc(field(item), matches) })
		total += len(values)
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
		return exact[value] || slices.ContainsFunc(patterns, func(pattern *regexp.Regexp) bool {
			return pattern.MatchString(value)
		})
	}
}
