package cli

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"replaceguard/tests/fakeaws"
)

func TestTheManualShowsRealOutput(t *testing.T) {
	manual := strings.ReplaceAll(readFile(t, "../docs/commands.md"), "\r\n", "\n")
	stray := func(w *fakeaws.World) { w.AddInterface(fakeaws.Interface{Groups: inWeb}) }
	shop := withRecords(t, record("aws:s3/bucket:Bucket", "files", "shop-files", `"protect": true, "outputs": {"forceDestroy": true},`))
	fakePulumi(t, "v3.277.0", map[string]string{"prod": shop, "review-12": `{"version": 3, "deployment": {}}`, "review-13": ""})
	for _, c := range []struct {
		args  string
		world []func(*fakeaws.World)
		// denied starts the names of the actions to deny, and from starts the part of the output that the manual shows.
		denied, from string
	}{
		{args: "holders " + web, world: []func(*fakeaws.World){service, balancer, template}},
		{args: "holders --json " + web, world: []func(*fakeaws.World){service}},
		{args: "destroy-check --stack prod", world: []func(*fakeaws.World){service, stray, fullBucket}},
		{args: "destroy-check --all", world: []func(*fakeaws.World){service, stray, fullBucket}, from: "Stacks:"},
		{args: "doctor --stack prod", world: []func(*fakeaws.World){service, fullBucket}, denied: "s3:"},
	} {
		if server := serve(t, c.world...); c.denied != "" {
			deny(server, c.denied)
		}
		out := run(t, strings.Fields(c.args)...).out
		out = out[max(strings.Index(out, c.from), 0):]
		assert.True(t, out != "" && strings.Contains(manual, out), "docs/commands.md should show for `%s`:\n%s", c.args, out)
	}
}
