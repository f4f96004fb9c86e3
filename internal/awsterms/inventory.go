package awsterms

import (
	"strings"
	"time"
)

// Inventory asks AWS what one resource contains, and then holds the answer. For a DynamoDB table the answer may be
// "about 1,200 items, 3 MB, and a backup from last week". No call for an inventory reads the data itself.
type Inventory struct {
	// ID and ARN are the resource's own, as Pulumi's state has them. The ARN can be empty.
	ID, ARN string
	// IsDeclared reports whether the program declares an item itself, as a BucketObjectv2 declares an object. Such an
	// item is not counted. The key comes from a function such as ObjectKey.
	IsDeclared func(key string) bool
	// IsDeleted reports whether the same update deletes the snapshot or backup with this name, id or ARN.
	// Such a backup does not survive, so it is never the NewestBackup.
	IsDeleted func(id string) bool

	// Err is set when AWS did not say what the resource contains.
	Err error
	// Missing is set when AWS answered that the resource does not exist.
	Missing bool
	// Empty is set only when AWS proved that there is nothing to lose. A table's item count of zero proves nothing,
	// because it is up to six hours old.
	Empty bool
	// Replica says whether the resource is a copy of another, and Protected whether its deletion protection is on.
	// Each is nil if AWS did not say.
	Replica, Protected *bool

	// Count is the number of items, such as objects or messages. It is zero if that is not known.
	Count     int64
	Precision Precision
	// Examples names a few of the items.
	Examples []string
	// Bytes is the size of the data, or zero if that is not known.
	Bytes int64
	// LastUsed is when a key or a secret was last used, or the zero time.
	LastUsed time.Time

	// NewestBackup is the latest snapshot or backup that outlives the resource. It is nil if none was found.
	NewestBackup *Backup
	// BackupErr is set when AWS did not list all of the backups.
	BackupErr error
}

// Precision says how a count relates to the true number.
type Precision int

// The precisions.
const (
	Exactly Precision = iota
	// About is for a number that AWS estimates, or updates only now and then.
	About
	// AtLeast is for a listing that was not read to its end.
	AtLeast
)

// Backup is a copy of a resource's data.
type Backup struct {
	// Type is what AWS calls the copy, such as "manual snapshot".
	Type string
	// Name is empty if the copy has none that people would know.
	Name  string
	Taken time.Time
}

// ImageKey returns the key of an image in an ECR repository, given its digest.
func ImageKey(digest string) string { return "image:" + digest }

// SecretVersionKey returns the key of one version of a secret.
func SecretVersionKey(versionID string) string { return "version:" + versionID }

// GlueTableKey returns the key of a table in a Glue database. Glue stores both names in lower case.
func GlueTableKey(database, table string) string {
	return "table:" + strings.ToLower(database+"/"+table)
}
