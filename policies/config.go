package policies

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"replaceguard/internal/approval"
	"replaceguard/internal/deny"
	"replaceguard/internal/kinds"
	"replaceguard/internal/props"
	"replaceguard/plan"
)

// StackIgnoreKey is the key of a stack's own config that lists URNs to let through.
const StackIgnoreKey = "replaceguard:ignore"

// Setting is one configuration key.
type Setting struct {
	Key, Type, Default, Description string
	// Only names the one policy that takes the key. If it is empty, every policy takes the key.
	Only  string
	apply func(c *Config, policy string, value props.Value)
}

// Settings lists the configuration keys. Pulumi has no settings for a pack as a whole, only for each policy. So every
// policy accepts a key such as `timeoutSeconds`, and if two policies disagree, the more restrictive value wins.
var Settings = []Setting{
	{
		Key: packIgnores, Type: "array", Default: "[]",
		Description: "URNs for which this policy warns instead of blocking.",
		apply:       func(c *Config, policy string, value props.Value) { c.ignored[policy] = urns(value.Texts()) },
	},
	{
		Key: approval.PackSetting, Type: "array", Default: "[]",
		Description: "Tokens that each approve one blocked change, or one update's changes, for `data-loss` and `change-denied`. " +
			"Applies to the whole pack.",
		apply: func(c *Config, _ string, value props.Value) { c.approvals = append(c.approvals, tokensIn(value)...) },
	},
	{
		Key: "allowStackIgnore", Type: "boolean", Default: "true",
		Description: "Honour `" + StackIgnoreKey + "` and `" + approval.StackConfig + "` in a stack's own config, and the variable `" +
			approval.Variable + "`. Applies to the whole pack.",
		apply: func(c *Config, _ string, value props.Value) {
			c.allowStackIgnore = c.allowStackIgnore && value.True()
		},
	},
	{
		Key: "stopUnpreviewed", Type: "boolean", Default: "false",
		Description: "In an update with no preview, let a mandatory `delete-blocked` or `silent-delete` stop a step " +
			"that will probably do harm. Otherwise it only warns. Applies to the whole pack.",
		apply: func(c *Config, _ string, value props.Value) {
			c.stopUnpreviewed = c.stopUnpreviewed || value.True()
		},
	},
	{
		Key: "liveChecks", Type: "boolean", Default: "true",
		Description: "Whether the pack calls AWS. When false, it sees only the stack's state, and misses anything outside the stack. " +
			"Applies to the whole pack.",
		apply: func(c *Config, _ string, value props.Value) { c.live = c.live && value.True() },
	},
	{
		Key: "skipKinds", Type: "array", Default: "[]",
		Description: "Resources not to check, by the name that messages use for them, such as `S3 bucket` or `log group`. " +
			"Applies to the whole pack.",
		apply: func(c *Config, _ string, value props.Value) {
			for _, noun := range value.Texts() {
				c.skippedKinds = append(c.skippedKinds, noun)
				if !slices.Contains(kinds.Nouns(), noun) {
					c.Mistakes = append(c.Mistakes, fmt.Sprintf("skipKinds has no kind %q", noun))
				}
			}
		},
	},
	{
		Key: "requireAllActions", Type: "boolean", Default: "false",
		Description: "Let a mandatory `not-checked` block on any denied IAM action, and not only on a core action. " +
			"Applies to the whole pack.",
		apply: func(c *Config, _ string, value props.Value) {
			c.requireAllActions = c.requireAllActions || value.True()
		},
	},
	{
		Key: "timeoutSeconds", Type: "number", Default: "20",
		Description: "The most time that the pack may take for one preview, or for one resource of an update. " +
			"Once a step has run out of time, the rest of that update is not checked. Applies to the whole pack.",
		apply: func(c *Config, _ string, value props.Value) { shorten(&c.timeout, value) },
	},
	{
		Key: "scanIdleServices", Type: "boolean", Default: "true",
		Description: "Search ECS for services that name a resource but run no task. Applies to the whole pack.",
		apply:       func(c *Config, _ string, value props.Value) { c.scanIdle = c.scanIdle && value.True() },
	},
	{
		Key: "idleScanSeconds", Type: "number", Default: "2.5",
		Description: "The most time that the search for idle ECS services may take. Applies to the whole pack.",
		apply:       func(c *Config, _ string, value props.Value) { shorten(&c.idleScan, value) },
	},
	{
		Key: "includeUnchanged", Type: "boolean", Default: "false", Only: "fixed-name",
		Description: "Also report fixed names that the update does not touch.",
		apply:       func(c *Config, _ string, value props.Value) { c.includeUnchanged = value.True() },
	},
	{
		Key: "stacks", Type: "array", Default: "[]", Only: "data-loss",
		Description: "Block only in the stacks whose name matches one of these patterns, such as `prod*`, and warn in the others. " +
			"A name has no organization or project. An empty list means every stack.",
		apply: (*Config).setStacks,
	},
	{
		Key: "extraTypes", Type: "array", Default: "[]", Only: "data-loss",
		Description: "More types that hold data, of any provider, such as `gcp:sql/databaseInstance:DatabaseInstance`. " +
			"Listing a type that is usually disposable, such as a log group, makes the policy always report its loss.",
		apply: (*Config).setExtraTypes,
	},
	{
		Key: "deny", Type: "array", Default: "[]", Only: "change-denied",
		Description: "Rules that deny deletes and replacements. " +
			"Each is an object with any of `operations`, `types`, `tags`, `stacks`, `moreThan` and `reason`.",
		apply: func(c *Config, _ string, value props.Value) {
			c.rules, c.brokenRules = deny.Parse(value)
			c.Mistakes = append(c.Mistakes, c.brokenRules...)
		},
	},
}

const (
	defaultTimeout  = 20 * time.Second
	defaultIdleScan = 2500 * time.Millisecond
	everyPolicy     = "all"
)

// PolicyConfig is what the engine passes for one policy. An empty level means the policy's default.
type PolicyConfig struct {
	Level      Level
	Properties props.Value
}

// Config is the pack's configuration.
type Config struct {
	// Mistakes lists the keys and policy names that the pack does not know, and the values that it cannot use.
	Mistakes []string

	// levels, ignored and stacks are keyed by the policy's name.
	levels  map[string]Level
	ignored map[string][]plan.URN
	stacks  map[string][]string

	// Settings describes the remaining fields.
	live              bool
	scanIdle          bool
	allowStackIgnore  bool
	includeUnchanged  bool
	stopUnpreviewed   bool
	requireAllActions bool
	skippedKinds      []string
	extraTypes        []string
	approvals         []string
	rules             []*deny.Rule
	// brokenRules has those of the Mistakes that are in a rule of change-denied.
	brokenRules []string
	// timeout and idleScan are zero unless configured.
	timeout, idleScan time.Duration
}

// NewConfig applies configuration, keyed by policy name, to the defaults.
func NewConfig(given map[string]PolicyConfig) *Config {
	c := &Config{
		levels:           map[string]Level{},
		ignored:          map[string][]plan.URN{},
		stacks:           map[string][]string{},
		live:             true,
		scanIdle:         true,
		allowStackIgnore: true,
	}
	for _, policy := range All() {
		c.levels[policy.Name] = policy.Level
	}
	for _, name := range slices.Sorted(maps.Keys(given)) {
		c.configurePolicy(name, given[name])
	}
	return c
}

func (c *Config) configurePolicy(name string, given PolicyConfig) {
	_, isPolicy := c.levels[name]
	if !isPolicy && name != everyPolicy {
		c.Mistakes = append(c.Mistakes, fmt.Sprintf("there is no policy %q", name))
		return
	}
	if isPolicy && given.Level != "" {
		c.levels[name] = given.Level
	}
	for _, key := range given.Properties.Keys() {
		i := slices.IndexFunc(Settings, func(s Setting) bool { return s.Key == key && s.TakenBy(name) })
		if i < 0 {
			c.Mistakes = append(c.Mistakes, fmt.Sprintf("%s has no setting %q", name, key))
			continue
		}
		Settings[i].apply(c, name, given.Properties.Get(key))
	}
}

// TakenBy reports whether a policy accepts the key.
func (s Setting) TakenBy(policy string) bool { return s.Only == "" || s.Only == policy }

// Timeout is how long one run may wait in all.
func (c *Config) Timeout() time.Duration { return cmp.Or(c.timeout, defaultTimeout) }

func (c *Config) idleBudget() time.Duration {
	if !c.scanIdle {
		return 0
	}
	return cmp.Or(c.idleScan, defaultIdleScan)
}

// shorten sets a limit to a number of seconds, unless another policy has set it lower already.
func shorten(limit *time.Duration, seconds props.Value) {
	value, err := time.ParseDuration(seconds.Text() + "s")
	if err != nil || value <= 0 {
		return
	}
	if *limit == 0 || value < *limit {
		*limit = value
	}
}

func urns(texts []string) []plan.URN {
	var list []plan.URN
	for _, text := range texts {
		list = append(list, plan.URN(strings.TrimSpace(text)))
	}
	return list
}

// stackIgnores reads a JSON list, or URNs separated by commas. It splits before each URN, since a name can have a comma.
func stackIgnores(value props.Value) []plan.URN {
	if list := value.Expand(); list.IsList() {
		return urns(list.Texts())
	}
	var texts []string
	for _, rest := range strings.Split(value.Text(), "urn:pulumi:")[1:] {
		texts = append(texts, "urn:pulumi:"+strings.TrimRight(rest, ", \r\n"))
	}
	return urns(texts)
}
