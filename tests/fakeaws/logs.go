package fakeaws

import "slices"

var logsService = &service{
	name:        "logs",
	sdkID:       "CLOUDWATCH_LOGS",
	endpointKey: "logs",
	protocol:    jsonProtocol,
	handlers: map[string]handler{
		"DescribeLogGroups": (*World).describeLogGroups,
	},
}

// LogGroup is a log group of CloudWatch Logs.
var LogGroup = &StoreType{service: "logs", resource: "log-group:"}

var logGroupPages = pageLimits{"limit", 1, 50, 50}

func (w *World) describeLogGroups(r *request) string {
	asked := r.Params["logGroupIdentifiers"]
	if len(asked) > logGroupPages.most {
		return r.fail("InvalidParameterException")
	}
	type group struct {
		Name      string `json:"logGroupName"`
		Bytes     int64  `json:"storedBytes"`
		Protected bool   `json:"deletionProtectionEnabled"`
	}
	groups := mapped(w.LogGroups, func(name string) group { return group{Name: name} })
	for _, store := range w.storesOf(LogGroup) {
		groups = append(groups, group{store.Name, store.Bytes, store.Protected})
	}
	page, token := paged(r, logGroupPages, groups, func(g *group) bool {
		return asked == nil || slices.Contains(asked, g.Name)
	})
	return jsonPage("logGroups", "nextToken", token, append([]group{}, page...))
}
