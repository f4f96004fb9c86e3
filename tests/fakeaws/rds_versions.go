package fakeaws

import "strings"

// upgradeTargets has the versions of PostgreSQL that the fake knows, each with those that it can be upgraded to.
var upgradeTargets = map[string][]string{
	"14.10": {"14.12", "15.5", "15.7"},
	"14.12": {"15.7", "16.3"},
	"15.5":  {"15.7", "16.3"},
	"15.7":  {"16.3"},
	"16.3":  nil,
}

func (w *World) describeEngineVersions(r *request) string {
	engine, version := r.Params.Get("Engine"), r.Params.Get("EngineVersion")
	targets, isKnown := upgradeTargets[version]
	if !isKnown {
		return element("DBEngineVersions")
	}
	major, _, _ := strings.Cut(version, ".")
	return element("DBEngineVersions", element("DBEngineVersion",
		text("EngineVersion", version),
		text("DBParameterGroupFamily", engine+major),
		list("ValidUpgradeTarget", "UpgradeTarget", targets, func(target string) string {
			return text("EngineVersion", target) + flag("IsMajorVersionUpgrade", !strings.HasPrefix(target, major+"."))
		}),
	))
}
