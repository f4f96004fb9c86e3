package fakeaws

import (
	"maps"
	"slices"
)

var taggingService = &service{
	name:        "tag",
	sdkID:       "RESOURCE_GROUPS_TAGGING_API",
	endpointKey: "resourcegroupstaggingapi",
	protocol:    jsonProtocol,
	signingName: "tagging",
	handlers: map[string]handler{
		"GetResources": (*World).getTagged,
	},
}

// Tag tags a resource that is listed without its tags.
func (w *World) Tag(arn string, tags map[string]string) { *entry(&w.Tags, arn) = tags }

func (w *World) getTagged(r *request) string {
	const mostARNs = 100
	type tag struct{ Key, Value string }
	type mapping struct {
		ResourceARN string
		Tags        []tag
	}
	asked, found := r.Params["ResourceARNList"], []mapping{}
	if len(asked) > mostARNs {
		return r.fail("InvalidParameterException")
	}
	for _, arn := range asked {
		tags := w.Tags[arn]
		if tags == nil {
			continue
		}
		keys := slices.Sorted(maps.Keys(*tags))
		found = append(found, mapping{arn, mapped(keys, func(key string) tag { return tag{key, (*tags)[key]} })})
	}
	return jsonPage("ResourceTagMappingList", "PaginationToken", "", found)
}
