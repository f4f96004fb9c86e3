package main

import (
	"fmt"

	"replaceguard/tests/fakeaws"
)

func (b *bench) blockedGroupCalls() error {
	fmt.Println("200 doomed groups, in an account with no ECS cluster")
	project, err := b.deploy(shape{groups: 200, replaced: 200, fixedNames: true})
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
