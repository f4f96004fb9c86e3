package policies

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"replaceguard/internal/props"
	"replaceguard/internal/props/propstest"
	"replaceguard/plan"
)

func TestTheMostRestrictiveWholePackSettingWins(t *testing.T) {
	strict := PolicyConfig{Properties: propstest.Value("{timeoutSeconds: 1.5, liveChecks: false, allowStackIgnore: false}")}
	lax := PolicyConfig{Properties: propstest.Value("{timeoutSeconds: 60, liveChecks: true, allowStackIgnore: true}")}
	for _, given := range []map[string]PolicyConfig{{"delete-blocked": strict, "not-checked": lax}, {"delete-blocked": lax, "not-checked": strict}} {
		config := NewConfig(given)
		assert.Equal(t, 1500*time.Millisecond, config.Timeout())
		assert.False(t, config.live || config.allowStackIgnore)
	}
	assert.Equal(t, time.Minute, NewConfig(map[string]PolicyConfig{"not-checked": lax}).Timeout())
	assert.Equal(t, 20*time.Second, NewConfig(nil).Timeout())
}

var stackIgnoreForms = map[string][]plan.URN{
	``:                                   nil,
	`web`:                                nil,
	`["urn:pulumi:a", " urn:pulumi:b "]`: {"urn:pulumi:b", "urn:pulumi:a"},
	"urn:pulumi:a,\r\nurn:pulumi:b\n":    {"urn:pulumi:a", "urn:pulumi:b"},
	`urn:pulumi:dev::shop::t::a, b`:      {"urn:pulumi:dev::shop::t::a, b"},
}

func TestStackIgnoreForms(t *testing.T) {
	for text, want := range stackIgnoreForms {
		assert.ElementsMatch(t, want, stackIgnores(props.String(text)), text)
	}
}

func FuzzStackIgnores(f *testing.F) {
	for text := range stackIgnoreForms {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		value := props.String(text)
		if urns := stackIgnores(value); !value.Expand().IsList() {
			for _, urn := range urns {
				assert.Contains(t, text, string(urn), "only what was typed may be ignored")
			}
		}
	})
}
