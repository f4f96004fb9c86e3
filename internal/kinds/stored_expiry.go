package kinds

import (
	"fmt"
	"slices"
	"strings"

	"replaceguard/internal/model"
	"replaceguard/internal/props"
	"replaceguard/internal/prose"
)

// This file finds the changes to a bucket's lifecycle rules that delete more objects, or delete them sooner.

// expiry is one action of a bucket's lifecycle rule that deletes objects.
type expiry struct {
	// what is "objects" or "noncurrent versions".
	what   string
	prefix string
	// conditions has the tags and sizes to which the rule is limited, each as text.
	conditions []string
	// A rule has either a number of days, or a date such as "2030-01-01T00:00:00Z".
	days int
	date string
}

// covers reports whether e deletes everything that the other does, and no later.
func (e expiry) covers(other expiry) bool {
	isOwnCondition := func(condition string) bool { return !slices.Contains(other.conditions, condition) }
	matchesAll := strings.HasPrefix(other.prefix, e.prefix) && !slices.ContainsFunc(e.conditions, isOwnCondition)
	isNoLater := (e.date == "") == (other.date == "") && e.days <= other.days && e.date <= other.date
	return e.what == other.what && matchesAll && isNoLater
}

// conditionsOf returns the tags and sizes in the parts of a rule that can have them.
func conditionsOf(parts ...props.Value) (conditions []string) {
	for _, part := range parts {
		if tag := part.Get("tag").Block(); tag.Get("key").Text() != "" {
			conditions = append(conditions, "tag "+tag.Get("key").Text()+"="+tag.Get("value").Text())
		}
		for _, key := range part.Get("tags").Keys() {
			if key != props.DefaultsKey {
				conditions = append(conditions, "tag "+key+"="+part.Get("tags").Get(key).Text())
			}
		}
		for _, limit := range []string{"objectSizeGreaterThan", "objectSizeLessThan"} {
			if size, _ := part.Get(limit).Int(); size > 0 {
				conditions = append(conditions, fmt.Sprint(limit, size))
			}
		}
	}
	return conditions
}

// expiriesOf reads the lifecycle rules of a bucket, or of a BucketLifecycleConfiguration. The two spell them differently.
func expiriesOf(get model.Properties) (all []expiry) {
	for _, rule := range slices.Concat(get("rules").Items(), get("lifecycleRules").Items()) {
		if rule.Get("status").Text() != "Enabled" && !rule.Get("enabled").True() {
			continue
		}
		filter := rule.Get("filter").Block()
		combined := filter.Get("and").Block()
		prefix := rule.Get("prefix").Text() + filter.Get("prefix").Text() + combined.Get("prefix").Text()
		conditions := conditionsOf(rule, filter, combined)
		current := either(rule, "expiration", "expirations").Block()
		if days, _ := current.Get("days").Int(); days > 0 || current.Get("date").Text() != "" {
			all = append(all, expiry{"objects", prefix, conditions, days, current.Get("date").Text()})
		}
		noncurrent := either(rule, "noncurrentVersionExpiration", "noncurrentVersionExpirations").Block()
		if days, _ := either(noncurrent, "noncurrentDays", "days").Int(); days > 0 {
			all = append(all, expiry{"noncurrent versions", prefix, conditions, days, ""})
		}
	}
	return all
}

func either(object props.Value, key, otherKey string) props.Value {
	if value := object.Get(key); !value.Absent() {
		return value
	}
	return object.Get(otherKey)
}

// newExpiry returns a check for a lifecycle rule that deletes what no earlier rule did. The input has the rules.
func newExpiry(input string) model.EditCheck {
	return func(before, after model.Properties) *model.Edit {
		if before(input).Has(props.Value.Sealed) || after(input).Has(props.Value.Unknown) {
			return nil
		}
		old := expiriesOf(before)
		for _, next := range expiriesOf(after) {
			if slices.ContainsFunc(old, func(e expiry) bool { return e.covers(next) }) {
				continue
			}
			effect := "deletes the " + next.what + " that it matches"
			if next.days > 0 && !after(input).Has(props.Value.Secret) {
				effect += " once they are " + prose.Count(next.days, "day") + " old"
			}
			return &model.Edit{
				Input: input, Change: "A new, shorter or wider expiry rule in `" + input + "` of",
				Effect: effect + ", also those that exist now",
			}
		}
		return nil
	}
}
