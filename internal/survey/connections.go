package survey

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"sync"

	"replaceguard/awsdeps"
	"replaceguard/internal/model"
	"replaceguard/internal/props"
	"replaceguard/plan"
)

// Connection is one AWS provider of a stack in one region. A provider has several if its resources set their own `region`.
type Connection struct {
	// Provider is empty for the credentials of the environment, which stand in for the provider of an empty stack.
	Provider plan.URN
	// Resources are those that the provider manages in the region.
	Resources []model.Resource
	// Account is the one that the credentials belong to.
	Account, Region string
	// Client is nil if Err is set.
	Client *awsdeps.Client
	Err    error
}

const awsProviderType = "pulumi:providers:aws"

// providerUse is a provider with one of its resources. The resource is the zero value if the provider has none.
type providerUse struct {
	provider plan.URN
	resource model.Resource
	access   Access
}

// Connections logs in with the settings of each AWS provider in the state, as the checks would, and asks AWS which
// account the credentials belong to.
func (r *Run) Connections() []*Connection {
	type key struct {
		provider        plan.URN
		region, failure string
	}
	var mu sync.Mutex
	byKey := map[key]*Connection{}
	byAccess := func(use providerUse) (Access, plan.URN) { return use.access, use.provider }
	InBatches(r, r.providerUses(), byAccess, func(ctx context.Context, batch Batch[providerUse]) {
		found := connectionOf(ctx, batch)
		k := key{provider: found.Provider, region: found.Region}
		if found.Err != nil {
			k.failure = found.Err.Error()
		}
		// An IAM role has no region and a bucket has one, so two batches can end up in the same region.
		mu.Lock()
		defer mu.Unlock()
		if earlier := byKey[k]; earlier != nil {
			found.Resources = append(found.Resources, earlier.Resources...)
		}
		byKey[k] = found
	})
	return slices.SortedFunc(maps.Values(byKey), func(a, b *Connection) int {
		return cmp.Or(cmp.Compare(a.Provider, b.Provider), cmp.Compare(a.Region, b.Region))
	})
}

func connectionOf(ctx context.Context, batch Batch[providerUse]) *Connection {
	found := &Connection{Provider: batch.Items[0].provider, Err: batch.Err}
	for _, use := range batch.Items {
		if use.resource.Exists() {
			found.Resources = append(found.Resources, use.resource)
		}
	}
	if batch.Err != nil {
		return found
	}
	found.Region = batch.Client.Region
	account, err := batch.Client.Account(ctx)
	if err != nil {
		found.Err = errors.New(awsdeps.Explain(err))
		return found
	}
	found.Account, found.Client = account, batch.Client
	return found
}

func (r *Run) providerUses() (uses []providerUse) {
	hasResources, isEmpty := map[plan.URN]bool{}, true
	for _, subject := range r.Subjects {
		if !subject.IsManaged() {
			continue
		}
		isEmpty = false
		if urn := subject.Old.ProviderURN(); r.isAWSResource(subject) {
			uses = append(uses, providerUse{urn, subject, r.accessToOld(subject.Change)})
			hasResources[urn] = true
		}
	}
	for _, subject := range r.Subjects {
		if subject.Type == awsProviderType && !hasResources[subject.URN] {
			reader := providerReader{sources: []func(string) props.Value{subject.Old.Inputs().Get}}
			settings := reader.settings()
			uses = append(uses, providerUse{provider: subject.URN, access: Access{settings, reader.problem}})
		}
	}
	if isEmpty && len(uses) == 0 {
		return []providerUse{{}}
	}
	return uses
}

// isAWSResource goes by the type if the provider is missing from the state, so that this fault gets reported.
func (r *Run) isAWSResource(resource model.Resource) bool {
	if provider := r.Find(resource.Old.ProviderURN()); provider != nil {
		return provider.Type == awsProviderType
	}
	return resource.Kind() != nil
}
