package protocol

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAGroupThatTheStackExports(t *testing.T) {
	// The harness gives the first resource this id.
	exporting := declare(stackType, rootName, "").with("outputs: {network: {groups: [sg-00000000000b00000]}}")
	const beside, takeOff = "add a second security group beside it", "first take"
	outsider := stack{shop}
	scenarios{
		"is replaced": {
			before: stack{generated, exporting}, outside: outsider, change: stack{redescribed(generated)},
			want: blocks("delete-blocked", "web", beside, "stacks that read `network`", "!"+takeOff),
		},
		"is deleted first": {
			before: stack{fixed, api, exporting}, outside: outsider, change: stack{redescribed(fixed)}, want: blocks("delete-blocked", "web", beside, "!"+takeOff),
		},
		"is swapped for another": {
			before: stack{generated, exporting}, outside: outsider, change: stack{generated.removed(), group("second", "description: new")},
			want: blocks("delete-blocked", "web", `keep "web" and all of its rules`, "!"+takeOff),
		},
		"is only removed": {before: stack{generated, exporting}, outside: outsider, change: stack{generated.removed()}, want: blocks("delete-blocked", "web", takeOff, "!stacks that read")},
		"moves to another VPC": {
			before: stack{generated, exporting}, outside: outsider, change: stack{generated.replacedBy("vpcId: vpc-1")}, want: blocks("delete-blocked", "web", "!"+beside),
		},
		"has only the stack's own holder": {before: stack{fixed, api, exporting}, change: stack{redescribed(fixed)}, want: blocks("delete-blocked", "web", "!"+beside)},
	}.run(t)
}

func TestWhoseHolderItIs(t *testing.T) {
	tagged := func(c *cloud) {
		c.home.Tag(c.ids["shop"], map[string]string{"pulumi:project": "edge", "pulumi:stack": "prod"})
	}
	held := scenario{before: stack{generated}, outside: stack{shop}, change: stack{generated.removed()}, aws: tagged, config: "not-checked: mandatory"}
	named, refused := held, held
	named.want = blocks("delete-blocked", "web", "outside this stack, tagged for Pulumi stack edge/prod")
	refused.faults, refused.want = denied(listTags), blocks("delete-blocked", "web", "!tagged")
	scenarios{"is in its tags": named, "is left out when they are denied": refused}.run(t)

	t.Run("is not asked of the stack's own", func(t *testing.T) {
		_, calls := scenario{before: stack{fixed, shop}, change: stack{redescribed(fixed)}, aws: tagged, want: blocks("delete-blocked", "web", "!tagged")}.run(t)
		assert.NotContains(t, calls.Actions(), listTags)
	})
}
