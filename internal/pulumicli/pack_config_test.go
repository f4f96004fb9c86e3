package pulumicli

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestOnlyARunWithNoConfigurationFileLacksOne(t *testing.T) {
	for line, want := range map[string]bool{
		"pulumi preview --policy-pack policy":                                     true,
		"pulumi --color never up -y":                                              true,
		"pulumi up --policy-pack p --policy-pack-config c.json":                   false,
		"pulumi preview --policy-pack-config=c.json":                              false,
		"PULUMI_OPTION_POLICY_PACK_CONFIG=c.json; pulumi preview --policy-pack p": false,
		"pulumi policy publish preview":                                           false,
		"pulumi policy analyze --stack up":                                        false,
		"":                                                                        false,
	} {
		parts := strings.Split(line, "; ")
		args, environment := strings.Fields(parts[len(parts)-1]), parts[:len(parts)-1]
		assert.Equal(t, want, ParseCommandLine(args, environment, nil).LacksPackConfig(), line)
	}
}
