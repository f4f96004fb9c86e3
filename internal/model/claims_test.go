package model

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"replaceguard/internal/props"
)

func TestAClaimTableFindsWhatMayClashInOrder(t *testing.T) {
	table := NewClaimTable[string]()
	for _, claim := range []string{"10.0.1.0/24", "web", "10.0.0.0/16", "10.0.2.7/24", "2001:db8::/56", "WEB", "webs", "10.1.0.0/16"} {
		table.Add(claim, claim)
	}
	near := func(claims ...string) []string {
		c := &Claimant{}
		for _, claim := range claims {
			c.Claims = append(c.Claims, props.String(claim))
		}
		return table.Near(c)
	}

	assert.Equal(t, []string{"web", "WEB"}, near("Web"))
	assert.Equal(t, []string{"10.0.1.0/24", "10.0.0.0/16"}, near("10.0.1.128/25"))
	assert.Equal(t, []string{"10.0.1.0/24", "10.0.0.0/16", "10.0.2.7/24"}, near("10.0.0.0/22"))
	assert.Equal(t, []string{"10.0.0.0/16", "10.0.2.7/24", "2001:db8::/56"}, near("2001:DB8::/64", "10.0.2.0/24", "10.0.2.0/25"))
	assert.Empty(t, near("10.2.0.0/16", "we", "2001:db9::/64"))
}
