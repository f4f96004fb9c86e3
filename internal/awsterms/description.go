package awsterms

import "strings"

// Description asks AWS how a database or a volume is set up now, and then holds the answer. Pulumi's state can be
// behind: RDS grows storage and upgrades engines by itself.
type Description struct {
	// ID is the id of the database or volume. WantedVersion and WantedGroup are set when an edit changes a database's
	// engine version, and have the new version and the name of the new parameter group, if there is one.
	ID, WantedVersion, WantedGroup string

	Failure
	// Found is set when AWS has described the resource. Failure can be set too, if a later call failed.
	Found bool
	// Size is in GiB.
	Size                            int
	Engine, Version, ParameterGroup string
	// Upgrades has the versions that RDS can upgrade the database to, in RDS's order. It is empty if RDS names none.
	Upgrades []Upgrade
	// WantedFamily is the family of parameter groups that WantedVersion needs, such as "postgres16". GroupFamily is the
	// family of WantedGroup. Each is empty if AWS did not say.
	WantedFamily, GroupFamily string
}

// Upgrade is a version that a database can be upgraded to.
type Upgrade struct {
	Version string
	IsMajor bool
}

// IsGone reports whether AWS has answered that the resource does not exist.
func (d *Description) IsGone() bool { return !d.Found && d.Err == nil }

// WantedUpgrade returns the upgrade that leads to WantedVersion, and whether RDS offers one.
func (d *Description) WantedUpgrade() (upgrade Upgrade, isOffered bool) {
	for _, upgrade := range d.Upgrades {
		if IsVersionOf(upgrade.Version, d.WantedVersion) {
			return upgrade, true
		}
	}
	return Upgrade{}, false
}

// IsVersionOf reports whether a full version is the one that a program asks for. A program can ask for "15", and then
// accepts 15.4.
func IsVersionOf(full, wanted string) bool { return strings.HasPrefix(full+".", wanted+".") }
