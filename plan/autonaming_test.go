package plan

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"replaceguard/internal/props/propstest"
)

func TestAutonamingModesAndScopes(t *testing.T) {
	const group = "aws:ec2/securityGroup:SecurityGroup"
	for setting, predictable := range map[string]bool{
		``:                                     false,
		`{mode: default}`:                      false,
		`{mode: verbatim}`:                     true,
		`{mode: disabled}`:                     true,
		`{pattern: "${stack}-${name}"}`:        true,
		`{pattern: "${name}-hex(4)-uuid"}`:     true,
		`{pattern: "${name}-${hex(4)}"}`:       false,
		`{pattern: "${name}${alphanum(6)}"}`:   false,
		`{pattern: "${string(2)}"}`:            false,
		`{pattern: "${num(10)}"}`:              false,
		`{pattern: "${uuid}", enforce: true}`:  false,
		`{providers: {aws: {mode: verbatim}}}`: true,
		`{providers: {gcp: {mode: verbatim}}}`: false,

		`{mode: verbatim, providers: {aws: {mode: default}}}`:                                        false,
		`{mode: verbatim, providers: {aws: {resources: {"aws:s3/bucket:Bucket": {mode: default}}}}}`: true,
		`{providers: {aws: {mode: verbatim, resources: {"` + group + `": {pattern: "${uuid}"}}}}}`:   false,
		`{providers: {aws: {mode: default, resources: {"` + group + `": {mode: disabled}}}}}`:        true,
	} {
		assert.Equal(t, predictable, namesLackRandomness(propstest.Value(setting), group), setting)
	}
}
