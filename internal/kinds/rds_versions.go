package kinds

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"replaceguard/internal/awsterms"
	"replaceguard/internal/fix"
	"replaceguard/internal/model"
	"replaceguard/internal/props"
	"replaceguard/internal/prose"
	"replaceguard/plan"
)

const (
	engineVersion = "engineVersion"
	allowMajor    = "allowMajorVersionUpgrade"
)

var (
	rdsInstanceVersion = versionRule{
		token: "rds/instance:Instance", noun: dbInstance.Noun, description: "RDS instances", call: "ModifyDBInstance",
		group: "parameterGroupName", groupToken: "aws:rds/parameterGroup:ParameterGroup", follows: []string{"replicateSourceDb"},
	}.declaration()
	rdsClusterVersion = versionRule{
		token: "rds/cluster:Cluster", noun: dbCluster.Noun, description: "RDS clusters", call: "ModifyDBCluster",
		group: "dbClusterParameterGroupName", groupToken: "aws:rds/clusterParameterGroup:ClusterParameterGroup",
		follows: []string{"globalClusterIdentifier", "replicationSourceIdentifier"},
	}.declaration()
)

// versionRule has what differs between an RDS instance and an RDS cluster when the engine version changes.
type versionRule struct {
	token, noun, description, call string
	// group is the input that names the parameter group, and groupToken is the type of that group.
	group, groupToken string
	// follows has the inputs that make the database a copy of another. Such a copy can be upgraded along with its source
	// earlier in the same update, so only a downgrade is certain to fail.
	follows []string
}

func (v versionRule) declaration() *model.EditRule {
	return &model.EditRule{
		Tokens: awsToken(v.token), Noun: v.noun, Inputs: []string{engineVersion}, Source: apiPage("rds", v.call),
		Refused: "`engineVersion` is below the one that it runs, is no upgrade target, or is a major upgrade without `" +
			allowMajor + "` or without a `" + v.group + "` of the new family",
		Description: v.description, Ask: v.ask, Check: v.check,
	}
}

func (v versionRule) ask(e model.InPlaceEdit) *awsterms.Description {
	wanted := e.New(engineVersion).Text()
	// RDS Custom has rules of its own.
	isCustom := strings.HasPrefix(e.Old.Property("engine").Text(), "custom-")
	if wanted == "" || isCustom || usesBlueGreen(e) || !e.Changes(engineVersion) && !mayHaveDrifted(e) {
		return nil
	}
	question := &awsterms.Description{ID: e.Old.ID, WantedVersion: wanted}
	if e.Changes(v.group) {
		question.WantedGroup = e.New(v.group).Text()
	}
	return question
}

// mayHaveDrifted reports whether a refresh may have found another version than the program's. A preview shows the
// refreshed version among the planned outputs, but an update does not.
func mayHaveDrifted(e model.InPlaceEdit) bool {
	if !e.Refreshes() {
		return false
	}
	running := e.Planned("engineVersionActual").Text()
	return !e.IsPlanned() || running == "" || !awsterms.IsVersionOf(running, e.New(engineVersion).Text())
}

func (v versionRule) check(e model.InPlaceEdit) *model.Rejection {
	live := e.Live
	// A version never goes down, so the state's is enough to refuse a lower one.
	running := cmp.Or(live.Version, e.Old.Property("engineVersionActual").Text())
	order, isComparable := compareVersions(live.WantedVersion, running)
	isCopy := slices.ContainsFunc(v.follows, func(input string) bool { return has(input)(e.Old.Property) })

	var rejection *model.Rejection
	upgrade := upgradeCheck{v, e, running}
	switch {
	case live.IsGone(), !isComparable, order == 0:
	case order < 0:
		rejection = upgrade.downgrade()
	case live.Found && !isCopy:
		rejection = upgrade.refusal()
	}
	if rejection != nil {
		rejection.Error = invalidRDSChange
		rejection.Fixes = append(rejection.Fixes, fix.Fix{fix.SetTo.With(engineVersion, upgrade.quoted(running))})
		if order < 0 {
			rejection.Fixes = append(rejection.Fixes, ignoring("version", engineVersion))
		}
		rejection.FromAWS = []string{live.ParameterGroup}
	}
	return rejection
}

// upgradeCheck judges a change from the version that a database runs.
type upgradeCheck struct {
	versionRule
	model.InPlaceEdit
	running string
}

// show hides every version and family if the program's version is a secret, since one gives away the other.
func (u upgradeCheck) show(text string) string {
	return props.String(text).SecretIf(u.Inputs().Get(engineVersion).Secret()).Display()
}

func (u upgradeCheck) quoted(version string) string { return `"` + u.show(version) + `"` }

// firstToIgnoreDrift is the earliest release of pulumi-aws that may leave an automatic upgrade alone, in place of asking
// for the program's older version (terraform-provider-aws pull requests 49396 and 49496). It is estimated from their dates.
const firstToIgnoreDrift = "7.36.0"

func (u upgradeCheck) downgrade() *model.Rejection {
	rejection := &model.Rejection{Problem: fmt.Sprintf(
		"would go back to version %s; it runs %s, and RDS cannot downgrade", u.show(u.Live.WantedVersion), u.show(u.running),
	)}
	// In a preview, the planned output has already shown that the provider asks for the older version.
	hasVersion := u.Goal.Provider.Inputs.Get("version").Text() != ""
	if !u.IsPlanned() && !u.ProgramChanges(engineVersion) && hasVersion && !providerIsBefore(firstToIgnoreDrift)(u.Resource) {
		rejection.Doubt = "this release of pulumi-aws may leave the newer version alone"
	}
	return rejection
}

// refusal returns nil for an upgrade that RDS offers and that has all that it needs.
func (u upgradeCheck) refusal() *model.Rejection {
	from, to := u.show(u.running), u.show(u.Live.WantedVersion)
	upgrade, isOffered := u.Live.WantedUpgrade()
	if !isOffered {
		upgrade.IsMajor = majorVersion(u.Live.Engine, u.Live.WantedVersion) != majorVersion(u.Live.Engine, u.running)
	}
	var lacks []string
	var steps fix.Fix
	if upgrade.IsMajor && model.IsOn(u.Inputs().Get(allowMajor)) == plan.No {
		lacks, steps = append(lacks, "`"+allowMajor+"` is not set"), append(steps, fix.SetTo.With(allowMajor, "true"))
	}
	if problem := u.groupProblem(); upgrade.IsMajor && problem != "" {
		family := "the new version's family"
		if u.Live.WantedFamily != "" {
			family = "the family " + u.show(u.Live.WantedFamily)
		}
		lacks, steps = append(lacks, problem), append(steps, fix.NewFamily.With(u.group, family))
	}
	switch {
	case !isOffered && len(u.Live.Upgrades) > 0:
		rejection := &model.Rejection{Problem: fmt.Sprintf("would go from version %s to %s; RDS offers no such upgrade", from, to)}
		if offered := u.newestOffered(upgrade.IsMajor); offered != "" {
			rejection.Fixes = []fix.Fix{append(fix.Fix{fix.ChooseVersion.With(offered)}, steps...)}
		}
		return rejection
	case len(lacks) > 0:
		problem := fmt.Sprintf("would go from version %s to %s, a major upgrade, but %s", from, to, prose.Conjoin(lacks))
		return &model.Rejection{Problem: problem, Fixes: []fix.Fix{steps}}
	}
	return nil
}

// newestOffered returns the newest major or minor upgrade that RDS offers, in quotes, or "". It never goes beyond the
// major version that the program asks for.
func (u upgradeCheck) newestOffered(isMajor bool) (newest string) {
	wanted := majorVersion(u.Live.Engine, u.Live.WantedVersion)
	for _, upgrade := range u.Live.Upgrades {
		againstWanted, _ := compareVersions(majorVersion(u.Live.Engine, upgrade.Version), wanted)
		againstNewest, _ := compareVersions(upgrade.Version, newest)
		if upgrade.IsMajor == isMajor && againstWanted <= 0 && (newest == "" || againstNewest > 0) {
			newest = upgrade.Version
		}
	}
	if newest == "" {
		return ""
	}
	return u.quoted(newest)
}

// groupProblem says why the parameter group does not suit a major upgrade, or returns "". RDS replaces a default group
// by itself, but wants to be told which group takes the place of a custom one.
func (u upgradeCheck) groupProblem() string {
	group, family := u.New(u.group), u.Live.GroupFamily
	if source := u.Stack.SoleSource(u.Resource, u.group, u.groupToken); source.Exists() && source.Creates() {
		family = source.Inputs().Get("family").Text()
	} else if !group.Unknown() && (group.Absent() || strings.EqualFold(group.Text(), u.Live.ParameterGroup)) {
		if u.Live.ParameterGroup == "" || strings.HasPrefix(u.Live.ParameterGroup, "default.") {
			return ""
		}
		isSecret := group.Secret() || u.Old.Property(u.group).Secret()
		return "it keeps its custom parameter group " + props.String(u.Live.ParameterGroup).SecretIf(isSecret).Display()
	}
	if family == "" || u.Live.WantedFamily == "" || strings.EqualFold(family, u.Live.WantedFamily) {
		return ""
	}
	return "its new parameter group is of the family " + u.show(family)
}

// majorVersion returns the part of a version that a minor upgrade keeps: "15" of PostgreSQL 15.4, but "8.0" of MySQL 8.0.35.
func majorVersion(engine, version string) string {
	parts := strings.Split(version, ".")
	hasTwoParts := strings.Contains(engine, "mysql") || engine == "mariadb" || parts[0] == "9"
	if hasTwoParts && len(parts) > 1 {
		return parts[0] + "." + parts[1]
	}
	return parts[0]
}

// compareVersions compares two versions part by part, as far as both go, so "15" equals "15.4". They are not comparable if
// the first parts that differ are not both numbers, as in "8.0.mysql_aurora.3.05.2" and "8.0.32".
func compareVersions(a, b string) (order int, isComparable bool) {
	isSeparator := func(r rune) bool { return r == '.' || r == '-' }
	first, second := strings.FieldsFunc(a, isSeparator), strings.FieldsFunc(b, isSeparator)
	for i := range min(len(first), len(second)) {
		x, xIsNumber := props.String(first[i]).Int()
		y, yIsNumber := props.String(second[i]).Int()
		switch {
		case first[i] == second[i]:
		case !xIsNumber || !yIsNumber:
			return 0, false
		case x != y:
			return cmp.Compare(x, y), true
		}
	}
	return 0, a != "" && b != ""
}
