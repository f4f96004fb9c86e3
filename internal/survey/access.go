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

// Access has the provider settings with which the pack reaches the account and region of a resource.
type Access struct {
	settings awsdeps.Settings
	// problem says why the settings cannot be used, as when one of them is unknown until the update.
	problem string
}

// key is equal for two accesses that can share a client.
func (a Access) key() string {
	encoded, _ := json.Marshal(a.settings)
	return string(encoded) + a.problem
}

// accessToOld returns the access to a resource that is in the state. The engine deletes a resource with the program's
// current settings for its provider, or with the state's settings if the program has dropped that provider.
func (r *Run) accessToOld(change *plan.Change) Access {
	var reader providerReader
	if provider := r.Find(change.Old.ProviderURN()); provider != nil {
		reader.sources = append(reader.sources, provider.Inputs().Get)
	} else if change.Goal != nil {
		reader.sources = append(reader.sources, change.Goal.Provider.Inputs.Get)
	} else {
		return Access{problem: "its provider is not in the state"}
	}
	// An upgrade of pulumi-aws gives the default provider a new name, so the old provider is only in the state, where its
	// secrets are encrypted. The stack's configuration has the same secrets in the clear.
	if strings.HasPrefix(change.Old.ProviderURN().Name(), "default") {
		fromConfig := func(key string) props.Value { return r.surveyor.options.StackConfig["aws:"+key] }
		reader.sources = append(reader.sources, fromConfig)
	}
	settings := reader.settings()
	settings.Region = cmp.Or(model.LocationOf(change.Old).Region, settings.Region)
	return Access{settings, reader.problem}
}

// AccessToNew returns the access to the account and region in which a resource will be created.
// The resource's own `region` input overrides the provider's.
func AccessToNew(change *plan.Change) Access {
	reader := providerReader{sources: []func(string) props.Value{change.Goal.Provider.Inputs.Get}}
	settings := reader.settings()
	ownRegion := change.Inputs().Get("region")
	if ownRegion.Unknown() {
		reader.problem = "its `region` is unknown until the update"
	}
	settings.Region = cmp.Or(ownRegion.Text(), settings.Region)
	return Access{settings, reader.problem}
}
