package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"replaceguard/tests/fakeaws"
	"replaceguard/tests/sandbox"
)

func (b *bench) serviceSearch() error {
	fmt.Println("finding an untagged service among 100 clusters and 2,000 services, under ECS's rate limits")
	own, _, err := b.largeAccount(false)
	if err != nil {
		return err
	}
	defer own.Close()
	shared, group, err := b.largeAccount(true)
	if err != nil {
		return err
	}
	defer shared.Close()
	config := filepath.Join(own.Root, "config.json")
	if err := os.WriteFile(config, []byte(`{"not-checked": {"scanIdleServices": false}}`), 0o600); err != nil {
		return err
	}

	const ours, theirs, noIdleScan = "ECS service prod/api", "team-98/last", "the same, with `scanIdleServices: false`"
	results, err := interleave(b.longRuns,
		b.preview(own, b.pack(), ours), b.preview(own, b.pack(), ours, "--policy-pack-config", config),
		b.preview(shared, b.pack(), theirs), b.preview(shared, b.pack(), theirs, "--policy-pack-config", config),
		b.command(shared, theirs, b.pack(), "holders", group))
	if err != nil {
		return err
	}
	for i, label := range []string{
		"a preview, the stack's own service", noIdleScan, "a preview, an outside service in the last cluster", noIdleScan,
		"`holders`, the same outside service",
	} {
		fmt.Println("  " + label)
		seconds, scans := awsTime.show("  first AWS call to last reply", results[i]), ecsScans.show("  scans", results[i])
		awsCalls.show("  AWS calls", results[i])
		refused := throttled.show("  throttled calls", results[i])
		under("seconds", seconds, 3)
		verdict(scans <= 1 && refused == 0, "at most one scan, within the rate limits")
	}
	return nil
}

// largeAccount deploys the demo, whose next preview is blocked, in an account with 2,000 ECS services.
// If shared is set, the service that a scan reaches last also uses the demo's security group.
func (b *bench) largeAccount(shared bool) (project *sandbox.Project, group string, err error) {
	demo, err := os.ReadFile("examples/demo/Pulumi.yaml")
	if err != nil {
		return nil, "", err
	}
	project, err = b.deployProgram(string(demo), strings.Replace(string(demo), "Web traffic", "Public web traffic", 1))
	if err != nil {
		return nil, "", err
	}
	project.AWS.Edit(func(world *fakeaws.World) {
		group = world.Groups[0].ID
		groups := []string{world.AddGroup(fakeaws.Group{Name: "common"})}
		for i := range 1998 {
			world.AddService(fakeaws.Service{
				Cluster: fmt.Sprintf("team-%02d", i%99),
				Name:    fmt.Sprint("app-", i),
				Groups:  groups,
				Running: 1,
			})
		}
		if shared {
			groups = []string{group}
		}
		world.AddService(fakeaws.Service{Cluster: "team-98", Name: "last", Groups: groups, Running: 2})
	})
	return project, group, nil
}
