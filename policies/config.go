package policies

import (
	"time"

	"replaceguard/internal/policy"
	"replaceguard/internal/props"
)

// StackIgnoreKey is the key of a stack's own config that lists URNs to let through.
const StackIgnoreKey = policy.StackIgnoreKey

// Setting is one configuration key.
type Setting policy.Setting

// Settings lists the configuration keys.
var Settings = viewEach(policy.Settings, func(s policy.Setting) Setting { return Setting(s) })

// TakenBy reports whether a policy accepts the key.
func (s Setting) TakenBy(name string) bool { return policy.Setting(s).TakenBy(name) }

// PolicyConfig is what the engine passes for one policy. An empty level means the policy's default.
type PolicyConfig struct {
	Level      Level
	Properties props.Value
}

// Config is the pack's configuration.
type Config policy.Config

// NewConfig applies configuration, keyed by policy name, to the defaults.
func NewConfig(given map[string]PolicyConfig) *Config {
	inner := map[string]policy.PolicyConfig{}
	for name, each := range given {
		inner[name] = policy.PolicyConfig{Level: policy.Level(each.Level), Properties: each.Properties}
	}
	return (*Config)(policy.NewConfig(inner))
}

// Timeout is how long one run may wait in all.
func (c *Config) Timeout() time.Duration { return (*policy.Config)(c).Timeout() }
