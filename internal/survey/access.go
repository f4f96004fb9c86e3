package survey

import (
	"cmp"
	"encoding/json"
	"strings"

	"replaceguard/awsdeps"
	"replaceguard/internal/model"
	"replaceguard/internal/props"
	"replaceguard/plan"
)

// Access is how to reach the account and region of a resource, or why that is not known.
type Access struct {
	settings awsdeps.Settings
	problem  string
}

// key is equal for two accesses that can share a client.
func (a Access) key() string {
	encoded, _ := json.Marshal(a.settings)
	return string(encoded) + a.problem
}

// accessToOld reaches the resource as it exists. The engine deletes it with the program's current settings for
// its provider, or with the state's if the program has dropped that provider.
func (r *Run) accessToOld(change *plan.Change) Access {
	var reader providerReader
	if provider := r.Find(change.Old.ProviderURN()); provider != nil {
		reader.sources = append(reader.sources, provider.Inputs().Get)
	} else if change.Goal != nil {
		reader.sources = append(reader.sources, change.Goal.Provider.Inputs.Get)
	} else {
		return Access{problem: "its provider is not in the state"}
	}
	// An upgrade renames the default provider, whose secrets the stack's config still has in the clear.
	if strings.HasPrefix(change.Old.ProviderURN().Name(), "default") {
		reader.sources = append(reader.sources, func(key string) props.Value { return r.surveyor.options.StackConfig["aws:"+key] })
	}
	settings := reader.settings()
	settings.Region = cmp.Or(model.LocationOf(change.Old).Region, settings.Region)
	return Access{settings, reader.problem}
}

// AccessToNew reaches the place where the resource will be created.
func AccessToNew(change *plan.Change) Access {
	reader := providerReader{sources: []func(string) props.Value{change.Goal.Provider.Inputs.Get}}
	settings := reader.settings()
	own := change.Inputs().Get("region")
	if own.Unknown() {
		reader.problem = "its `region` is unknown until the update"
	}
	settings.Region = cmp.Or(own.Text(), settings.Region)
	return Access{settings, reader.problem}
}
