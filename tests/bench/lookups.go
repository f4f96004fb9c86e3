package main

import (
	"fmt"
	"os"
	"strings"

	"replaceguard/tests/fakeaws"
)

func (b *bench) doomedGroupCalls() error {
	fmt.Println("200 doomed groups, in an account with no ECS cluster")
	project, err := b.deploy(shape{groups: 200, described: 200, fixedNames: true})
	if err != nil {
		return err
	}
	defer project.Close()
	results, err := interleave(b.longRuns, b.preview(project, b.pack(), blocked))
	if err != nil {
		return err
	}
	atMost("AWS calls", awsCalls.show("AWS calls", results[0]), 12)
	return nil
}

func (b *bench) serviceSearch() error {
	fmt.Println("finding a service among 100 clusters and 2,000 services, under ECS's rate limits")
	demo, err := os.ReadFile("examples/demo/Pulumi.yaml")
	if err != nil {
		return err
	}
	project, err := b.deployProgram(string(demo), strings.Replace(string(demo), "Web traffic", "Public web traffic", 1))
	if err != nil {
		return err
	}
	defer project.Close()
	var tagged, untagged string
	project.AWS.Edit(func(world *fakeaws.World) {
		common := world.AddGroup(fakeaws.Group{Name: "common"})
		for i := range 1997 {
			world.AddService(fakeaws.Service{Cluster: fmt.Sprintf("team-%02d", i%99), Name: fmt.Sprint("app-", i), Groups: []string{common}, Running: 1})
		}
		// The cluster that is listed last is the worst case.
		tagged, untagged = world.AddGroup(fakeaws.Group{Name: "tagged"}), world.AddGroup(fakeaws.Group{Name: "untagged"})
		world.AddService(fakeaws.Service{Cluster: "team-98", Name: "tagged", Groups: []string{tagged}, Running: 2, Tagged: true})
		world.AddService(fakeaws.Service{Cluster: "team-98", Name: "untagged", Groups: []string{untagged}, Running: 2})
	})
	results, err := interleave(b.longRuns,
		b.preview(project, b.pack(), "ECS service prod/api"),
		b.command(project, "team-98/tagged", b.pack(), "holders", tagged),
		b.command(project, "team-98/untagged", b.pack(), "holders", untagged))
	if err != nil {
		return err
	}
	for i, label := range []string{"whole preview, the stack's own service", "`holders`, tagged, in the last cluster", "`holders`, untagged, in the last cluster"} {
		under("seconds", wallTime.show(label, results[i]), 3)
		awsCalls.show("  AWS calls", results[i])
		atMost("scans", ecsScans.show("  scans", results[i]), 1)
		atMost("throttled calls", throttled.show("  throttled calls", results[i]), 0)
	}
	return nil
}

func (b *bench) holdersRoundTrips() error {
	fmt.Println("`holders` on a group that an ECS service, a load balancer, an instance, a database and a function hold")
	project, err := b.tools.NewProject()
	if err != nil {
		return err
	}
	defer project.Close()
	project.AWS.SetLatency(awsLatency)
	var groups []string
	project.AWS.Edit(func(world *fakeaws.World) {
		groups = []string{world.AddGroup(fakeaws.Group{Name: "web"})}
		world.AddService(fakeaws.Service{Cluster: "prod", Name: "api", Groups: groups, Running: 2})
		world.AddBalancer(fakeaws.Balancer{Name: "shop", Groups: groups})
		world.AddInstance(fakeaws.Instance{Groups: groups})
		world.AddDatabase(fakeaws.Database{Name: "orders", Groups: groups})
		world.AddFunction(fakeaws.Function{Name: "resize", Groups: groups})
	})
	results, err := interleave(b.runs, b.command(project, "prod/api", b.pack(), "holders", groups[0]))
	if err != nil {
		return err
	}
	wallTime.show("whole command", results[0])
	atMost("round trips", roundTrips.show("AWS round trips in sequence", results[0]), 4)
	return nil
}
