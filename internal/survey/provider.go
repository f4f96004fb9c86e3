package survey

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"

	"replaceguard/awsdeps"
	"replaceguard/internal/props"
)

// providerReader turns the inputs of an AWS provider into the settings of the pack's own AWS client.
type providerReader struct {
	// sources return a setting by its name. The first source is the provider. The others are tried only for a setting
	// that is encrypted there.
	sources []func(key string) props.Value
	// problem describes the first setting that could not be read.
	problem string
}

// get returns a setting. For a setting that is unknown or encrypted, it sets problem and returns an absent value.
func (r *providerReader) get(key string) props.Value {
	first := r.sources[0](key)
	if first.Absent() {
		return first
	}
	for _, source := range r.sources {
		value := source(key)
		if !value.Absent() && !value.Has(props.Value.Unknown) && !value.Has(props.Value.Sealed) {
			return value.Expand()
		}
		if !first.Has(props.Value.Sealed) {
			break
		}
	}
	reason := "is unknown until the update"
	if first.Has(props.Value.Sealed) {
		reason = "is encrypted in the state (destroy-check and doctor can read an export made with --show-secrets)"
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
		Region:               text("region"),
		STSRegion:            text("stsRegion"),
		Profile:              text("profile"),
		AccessKey:            text("accessKey"),
		SecretKey:            text("secretKey"),
		Token:                text("token"),
		ConfigFiles:          paths(r.get("sharedConfigFiles")),
		CredentialsFiles:     paths(r.get("sharedCredentialsFiles")),
		FIPS:                 r.get("useFipsEndpoint").True(),
		DualStack:            r.get("useDualstackEndpoint").True(),
		Insecure:             r.get("insecure").True(),
		CABundle:             text("customCaBundle"),
		HTTPProxy:            text("httpProxy"),
		HTTPSProxy:           text("httpsProxy"),
		Bypass:               text("noProxy"),
		MetadataEndpoint:     text("ec2MetadataServiceEndpoint"),
		MetadataEndpointMode: text("ec2MetadataServiceEndpointMode"),
		Endpoints:            map[string]string{},
		S3UsePathStyle:       r.get("s3UsePathStyle").True(),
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
	r.mapEnvironment(&s)
	return s
}

// mapEnvironment applies the provider's `envVarMappings` option, under which the provider reads one environment
// variable in place of another, such as PROD_KEY_ID in place of AWS_ACCESS_KEY_ID.
func (r *providerReader) mapEnvironment(s *awsdeps.Settings) {
	mappings := r.get(props.InternalKey).Get("envVarMappings")
	mapped := map[string]string{}
	for _, from := range mappings.Keys() {
		to := mappings.Get(from).Text()
		if os.Getenv(from) != "" && strings.HasPrefix(to, "AWS_") {
			mapped[to] = os.Getenv(from)
		}
	}
	if len(mapped) == 0 {
		return
	}
	// take reads a variable as the provider would, and removes it from mapped, which is left with the unsupported ones.
	take := func(name string) string {
		defer delete(mapped, name)
		return cmp.Or(mapped[name], os.Getenv(name))
	}
	s.Region = cmp.Or(s.Region, take("AWS_REGION"), take("AWS_DEFAULT_REGION"))
	key, secret, token := take("AWS_ACCESS_KEY_ID"), take("AWS_SECRET_ACCESS_KEY"), take("AWS_SESSION_TOKEN")
	profile := take("AWS_PROFILE")
	switch {
	case s.AccessKey != "" || s.Profile != "":
		// The provider's own settings win over the environment.
	case key != "":
		s.AccessKey, s.SecretKey, s.Token = key, secret, token
	default:
		s.Profile = profile
	}
	if file := take("AWS_CONFIG_FILE"); file != "" && s.ConfigFiles == nil {
		s.ConfigFiles = []string{file}
	}
	if file := take("AWS_SHARED_CREDENTIALS_FILE"); file != "" && s.CredentialsFiles == nil {
		s.CredentialsFiles = []string{file}
	}
	unsupported := slices.Sorted(maps.Keys(mapped))
	if len(unsupported) > 0 {
		const problem = "the provider's `envVarMappings` sets %s, which the pack cannot follow: " +
			"use a setting of the provider instead"
		r.problem = cmp.Or(r.problem, fmt.Sprintf(problem, unsupported[0]))
	}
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
		ARN:               text("roleArn"),
		SessionName:       text("sessionName"),
		ExternalID:        text("externalId"),
		SourceIdentity:    text("sourceIdentity"),
		Policy:            text("policy"),
		PolicyARNs:        from.Get("policyArns").Texts(),
		TransitiveTagKeys: from.Get("transitiveTagKeys").Texts(),
		WebToken:          text("webIdentityToken"),
		WebTokenFile:      text("webIdentityTokenFile"),
		Tags:              map[string]string{},
	}
	for _, key := range from.Get("tags").Keys() {
		role.Tags[key] = from.Get("tags").Get(key).Text()
	}
	return role
}
