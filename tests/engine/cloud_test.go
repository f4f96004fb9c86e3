//go:build unix

package engine_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"replaceguard/internal/version"
	"replaceguard/policies"
	"replaceguard/tests/fakeaws"
	"replaceguard/tests/fakecloud"
)

// cloudStack has the demo deployed, with its state in a stand-in for Pulumi Cloud.
func cloudStack(t *testing.T, next string) (stack, *fakecloud.Server) {
	t.Helper()
	s, cloud := newStack(t), fakecloud.Start()
	t.Cleanup(cloud.Close)
	s.Setenv(cloud.Env()...)
	s.deploy(next)
	return s, cloud
}

func (s stack) enable(flags ...string) {
	s.t.Helper()
	s.must(append([]string{"policy", "enable", fakecloud.Organization + "/replaceguard", "latest"}, flags...)...)
}

func TestTheStateComesFromTheService(t *testing.T) {
	s, _ := cloudStack(t, doomed)
	s.expect(preview(), blocked)
}

func TestAPublishedPackGuardsTheOrganization(t *testing.T) {
	eachDist(t, func(t *testing.T, folder string) {
		s, cloud := cloudStack(t, doomed)
		s.must("policy", "publish", fakecloud.Organization, "--cwd", folder)
		published, upload := cloud.Published()
		assert.Equal(t, version.Number, published.VersionTag)
		assert.Len(t, published.Policies, len(policies.All()))
		packs, err := assembled()
		require.NoError(t, err)
		assert.InEpsilon(t, packs.Bytes, len(upload), 0.1, "the upload should be the binaries and little else")

		// The preview has to download the pack and unpack its binary, as on another machine.
		require.NoError(t, os.RemoveAll(filepath.Join(s.Root, "home", "replaceguard")))
		s.enable("--config", example("advisory"))
		s.expect([]string{"preview"}, warned)
		s.enable("--config", example("exception"))
		s.expect([]string{"preview"}, warned)
		s.enable()
		assert.Contains(t, s.expect([]string{"preview"}, blocked), "ECS service prod/api")

		s.enable("--config", example("fail-closed"))
		assertOtherOperationsPass(s)
	})
}

// assertOtherOperationsPass runs operations that are no update, while the program holds a doomed change.
func assertOtherOperationsPass(s stack) {
	s.t.Helper()
	s.holdGroupFromOutside()
	var spare string
	s.AWS.Edit(func(world *fakeaws.World) { spare = world.AddGroup(fakeaws.Group{Name: "spare"}) })
	for _, command := range []string{
		"refresh --run-program",
		"import aws:ec2/securityGroup:SecurityGroup spare " + spare + " --generate-code=false --protect=false",
		"destroy --run-program",
	} {
		output := s.must(strings.Fields(command + " --yes")...)
		assert.NotRegexp(s.t, violation, output, command)
		// The pinned CLI loads no pack for an import; a later one may.
		if !strings.HasPrefix(command, "import") {
			assert.Contains(s.t, output, "Loading policy packs", command)
		}
	}
}
