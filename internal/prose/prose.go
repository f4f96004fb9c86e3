// Package prose builds the small pieces of English that messages share.
package prose

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/dustin/go-humanize"
)

// MostNames is the length of the longest list that Enumerate writes out in full.
const MostNames = 4

// MostListed is the length of the longest list that List writes out in full.
const MostListed = 24

// Enumerate joins names for a sentence, and shortens a long list, as in "a, b, c and 5 more".
func Enumerate(names []string) string { return upTo(MostNames, names) }

// List is Enumerate with a higher limit, for names that the reader has to act on one by one.
func List(names []string) string { return upTo(MostListed, names) }

func upTo(most int, names []string) string {
	if len(names) > most {
		names = append(slices.Clone(names[:most-1]), fmt.Sprintf("%d more", len(names)-most+1))
	}
	return Conjoin(names)
}

// Conjoin joins all of the parts, as in "a, b and c".
func Conjoin(parts []string) string {
	if len(parts) < 2 {
		return strings.Join(parts, "")
	}
	return strings.Join(parts[:len(parts)-1], ", ") + " and " + parts[len(parts)-1]
}

// Wrapped puts a mark, such as a backtick, on both sides of each name.
func Wrapped(mark string, names []string) []string {
	list := make([]string, len(names))
	for i, name := range names {
		list[i] = mark + name + mark
	}
	return list
}

// Count writes a number with its noun, as in "1 rule" or "2 rules".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// Number writes a number with commas, as in "6,144".
func Number(n int) string { return humanize.Comma(int64(n)) }

// Duration writes a duration in whole seconds, or from one minute up in whole minutes.
func Duration(d time.Duration) string {
	if d < time.Minute {
		return Count(int(d.Seconds()), "second")
	}
	return Count(int(d.Minutes()), "minute")
}

// Capitalize makes the first letter upper case, for text that starts a sentence.
func Capitalize(text string) string {
	if text == "" || text[0] < 'a' || text[0] > 'z' {
		return text
	}
	return strings.ToUpper(text[:1]) + text[1:]
}

// Age writes how old something is in whole days, as in "57 days old".
func Age(d time.Duration) string {
	const day = 24 * time.Hour
	if d < day {
		return "less than a day old"
	}
	return Count(int(d/day), "day") + " old"
}
