package policies

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"

	"replaceguard/awsdeps"
	"replaceguard/internal/props"
	"replaceguard/plan"
)

// providerReader decodes a provider's settings and remembers the first that it could not read.
type providerReader struct {
	// sources are tried in turn for a readable value. Only the first says whether a setting is there at all.
	sources []func(key string) props.Value
	problem string
}

func (r *providerReader) get(key string) props.Value {
	first := r.sources[0](key)
	if first.Absent() {
		return first
	}
	for _, source := range r.sources {
		if value := source(key); !value.Absent() && !value.Has(props.Value.Unknown) && !value.Has(props.Value.Sealed) {
			return value.Expand()
		}
		if !first.Has(props.Value.Sealed) {
			break
		}
	}
	reason := "is unknown until the update"
	if first.Has(props.Value.Sealed) {
		reason = "is encrypted in the state (destroy-check can read an export made with --show-secrets)"
	}
	r.problem = cmp.Or(r.problem, fmt.Sprintf("the provider's `%s` %s", key, reason))
	return props.Value{}
}

// objects reads a setting that is one object in some versions of the provider and a list in others.
func (r *providerReader) objects(key string) []props.Value {
	if value := r.get(key); value.IsObject() {
		return []props.Value{value}
	}
	return r.get(key).Items()
}

func (r *providerReader) settings() awsdeps.Settings {
	text := func(key string) string { return r.get(key).Text() }
	s := awsdeps.Settings{
		Region: text("region"), STSRegion: text("stsRegion"), Profile: text("profile"),
		AccessKey: text("accessKey"), SecretKey: text("secretKey"), Token: text("token"),
		ConfigFiles: paths(r.get("sharedConfigFiles")), CredentialsFiles: paths(r.get("sharedCredentialsFiles")),
		FIPS: r.get("useFipsEndpoint").True(), DualStack: r.get("useDualstackEndpoint").True(), Insecure: r.get("insecure").True(),
		CABundle: text("customCaBundle"), HTTPProxy: text("httpProxy"), HTTPSProxy: text("httpsProxy"), Bypass: text("noProxy"),
		Endpoints: map[string]string{},
	}
	if skip := r.get("skipMetadataApiCheck"); skip.Text() != "" {
		s.Metadata = new(!skip.True())
	}
	for _, entry := range append(r.objects("assumeRole"), r.objects("assumeRoles")...) {
		if role := decodeRole(entry); role.ARN != "" {
			s.Roles = append(s.Roles, role)
		}
	}
	for _, entry := range r.objects("assumeRoleWithWebIdentity") {
		if role := decodeRole(entry); role.ARN != "" {
			s.WebIdentity = &role
		}
	}
	for _, entry := range r.objects("endpoints") {
		for _, service := range entry.Keys() {
			if address := entry.Get(service).Text(); address != "" {
				s.Endpoints[strings.ToLower(service)] = address
			}
		}
	}
	return s
}

func paths(list props.Value) (texts []string) {
	for _, item := range list.Items() {
		texts = append(texts, item.Text())
	}
	return texts
}

func decodeRole(from props.Value) awsdeps.Role {
	text := func(key string) string { return from.Get(key).Text() }
	role := awsdeps.Role{
		ARN: text("roleArn"), SessionName: text("sessionName"), ExternalID: text("externalId"),
		SourceIdentity: text("sourceIdentity"), Policy: text("policy"),
		PolicyARNs: from.Get("policyArns").Texts(), TransitiveTagKeys: from.Get("transitiveTagKeys").Texts(),
		WebToken: text("webIdentityToken"), WebTokenFile: text("webIdentityTokenFile"), Tags: map[string]string{},
	}
	for _, key := range from.Get("tags").Keys() {
		role.Tags[key] = from.Get("tags").Get(key).Text()
	}
	return role
}

// access is how to reach the account and region of a resource, or why that is not known.
type access struct {
	settings awsdeps.Settings
	problem  string
}

// key is equal for two accesses that can share a client.
func (a access) key() string {
	encoded, _ := json.Marshal(a.settings)
	return string(encoded) + a.problem
}

// accessToOld reaches the resource as it exists. The engine deletes it with the program's current settings for
// its provider, or with the state's if the program has dropped that provider.
func (r *review) accessToOld(change *plan.Change) access {
	var reader providerReader
	if provider := r.plan.Find(change.Old.ProviderURN()); provider != nil {
		reader.sources = append(reader.sources, provider.Inputs().Get)
	} else if change.Goal != nil {
		reader.sources = append(reader.sources, change.Goal.Provider.Inputs.Get)
	} else {
		return access{problem: "its provider is not in the state"}
	}
	// An upgrade renames the default provider, whose secrets the stack's config still has in the clear.
	if strings.HasPrefix(change.Old.ProviderURN().Name(), "default") {
		reader.sources = append(reader.sources, func(key string) props.Value { return r.stackConfig["aws:"+key] })
	}
	settings := reader.settings()
	settings.Region = cmp.Or(regionOf(change.Old), settings.Region)
	return access{settings, reader.problem}
}

// accessToNew reaches the place where the resource will be created.
func accessToNew(change *plan.Change) access {
	reader := providerReader{sources: []func(string) props.Value{change.Goal.Provider.Inputs.Get}}
	settings := reader.settings()
	own := change.Inputs().Get("region")
	if own.Unknown() {
		reader.problem = "its `region` is unknown until the update"
	}
	settings.Region = cmp.Or(own.Text(), settings.Region)
	return access{settings, reader.problem}
}
