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

var logGroupPages = pageLimits{"limit", 1, 50, 50}

func (w *World) describeLogGroups(r *request) string {
	asked := r.Params["logGroupIdentifiers"]
	if len(asked) > logGroupPages.most {
		return r.fail("InvalidParameterException")
	}
	page, token := paged(r, logGroupPages, w.LogGroups, func(name *string) bool {
		return asked == nil || slices.Contains(asked, *name)
	})
	return jsonPage("logGroups", "nextToken", token, mapped(page, func(name string) map[string]string {
		return map[string]string{"logGroupName": name}
	}))
}
