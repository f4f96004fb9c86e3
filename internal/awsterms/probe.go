package awsterms

import (
	"slices"
	"strconv"
	"strings"
)

// Question is one unique key that a probe is asked about.
type Question struct {
	// Parts is the key in normal form. A probe that knows how AWS spells the key replaces it, as it does with a DNS name
	// that is relative to its zone.
	Parts []string
	// Err is set when AWS did not say whether the key is taken.
	Err error
	// NeedsNewerIAMPolicy is set when Err is the denial of an action that the IAM policy of release 0.1.0 does not allow.
	NeedsNewerIAMPolicy bool
}

// Name returns the last part of the key.
func (q *Question) Name() string { return q.Parts[len(q.Parts)-1] }

// Object is something in AWS that has a unique key.
type Object struct {
	// ID is the id under which Pulumi would import the object. It is empty when there is none, as for one permission
	// of a security group, or a bucket in another region.
	ID string
	// Parts is its key, in normal form.
	Parts []string
	// Title names the object for people, where its ID does not.
	Title string
	// Inside has the ids of what the object lives in, the nearest first.
	Inside []string
	// Deleted is set for an object that AWS keeps only so that it can be restored.
	Deleted bool
	// Doubt says why the object may not exist after all, or may not be in the way.
	Doubt string
	// Digest sums up its settings.
	Digest string
}

// ListenerDigest sums up a listener's default actions by their types and the target groups that they forward to.
func ListenerDigest(types, targets []string) string {
	distinct := slices.Compact(slices.Sorted(slices.Values(slices.Concat(types, targets))))
	return strings.TrimSpace(strings.Join(distinct, " "))
}

// PermissionKey returns the unique key of one permission of a security group. The values are those of an awsdeps.Permission.
func PermissionKey(group, direction, protocol string, from, to int, source string) []string {
	return []string{group, direction, protocol, strconv.Itoa(from), strconv.Itoa(to), source}
}
