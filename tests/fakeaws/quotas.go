package fakeaws

import (
	"cmp"
	"maps"
	"slices"
)

var quotasService = &service{
	name:        "servicequotas",
	sdkID:       "SERVICE_QUOTAS",
	endpointKey: "servicequotas",
	protocol:    jsonProtocol,
	handlers: map[string]handler{
		"GetServiceQuota": (*World).getServiceQuota,
	},
}

// defaultQuotas has AWS's defaults, by the code in Service Quotas or by the key in IAM's account summary.
var defaultQuotas = map[string]int{
	"L-0EA8095F": 60, "L-2AFB9258": 5, "L-F678F1CE": 5, "L-0263D0A3": 5,
	"AssumeRolePolicySizeQuota": 2048, "AttachedPoliciesPerRoleQuota": 20, "AttachedPoliciesPerUserQuota": 10,
}

// NoQuota, as a value in World.Quotas, makes AWS report no value for the account.
const NoQuota = -1

func (w *World) quota(name string) int { return cmp.Or(w.Quotas[name], defaultQuotas[name], NoQuota) }

func (w *World) getServiceQuota(r *request) string {
	value := w.quota(r.Params.Get("QuotaCode"))
	if value == NoQuota {
		return r.fail("NoSuchResourceException")
	}
	return toJSON(map[string]map[string]int{"Quota": {"Value": value}})
}

func (w *World) getAccountSummary(*request) string {
	keys := slices.DeleteFunc(slices.Sorted(maps.Keys(defaultQuotas)), func(key string) bool {
		return key[:2] == "L-" || w.quota(key) == NoQuota
	})
	return list("SummaryMap", "entry", keys, func(key string) string { return text("key", key) + number("value", w.quota(key)) })
}
