package awsdeps

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"replaceguard/internal/parallel"
	"replaceguard/tests/fakeaws"
)

func withService(s fakeaws.Service, then ...func(*fakeaws.Cluster)) func(*fakeaws.World) {
	s.Cluster, s.Name, s.Groups = "prod", "api", inWeb
	return func(w *fakeaws.World) {
		w.AddService(fakeaws.Service{Cluster: "dev", Name: "api", Groups: inOther, Running: 1})
		w.AddService(s)
		for _, change := range then {
			change(w.Clusters["prod"])
		}
	}
}

const attachment = `["arn:aws:ecs:us-east-1:123456789012:attachment/1"]`

func taskInterface(w *fakeaws.World) {
	described("arn:aws:ecs:us-east-1:123456789012:attachment/1", "ecs")(w)
}

func TestTaskOwners(t *testing.T) {
	moved := func(c *fakeaws.Cluster) { c.Services[0].Groups = inOther }
	unlisted := func(c *fakeaws.Cluster) { c.Tasks = nil }
	testHolders(t, SecurityGroupHolders, web, []holderCase{
		{"tagged", withService(fakeaws.Service{Running: 2, Tagged: true}), "firm ECS service prod/api x2"},
		{"untagged", withService(fakeaws.Service{Running: 2}), "firm ECS service prod/api x2"},
		{"under CodeDeploy", withService(fakeaws.Service{Running: 1, TaskSet: true}), "firm ECS service prod/api x1"},
		{"idle", withService(fakeaws.Service{}), "dangling ECS service prod/api"},
		{"idle under CodeDeploy", withService(fakeaws.Service{TaskSet: true}), "dangling ECS service prod/api"},
		{"being deleted, with no task", withService(fakeaws.Service{Status: "DRAINING"}), ""},
		{"being deleted", withService(fakeaws.Service{Running: 1, Status: "DRAINING"}), "loose ECS service prod/api x1"},
		{"moved to another group", withService(fakeaws.Service{Running: 1}, moved), "loose ECS service prod/api x1"},
		{"scaled to zero", withService(fakeaws.Service{Running: 1}, func(c *fakeaws.Cluster) { c.Services[0].Desired = 0 }),
			"loose ECS service prod/api x1"},
		{"gone since", withService(fakeaws.Service{Running: 1, Tagged: true}, func(c *fakeaws.Cluster) { c.Services = nil }),
			"loose ECS service prod/api x1"},
		{"known only by its settings", withService(fakeaws.Service{Running: 2}, unlisted), "firm ECS service prod/api x2"},
		{"one-off task", func(w *fakeaws.World) { w.AddTask(fakeaws.Task{ID: "7", Cluster: "jobs", Groups: inWeb, Tagged: true}) },
			"loose ECS task jobs/7 x1"},
		{"task that is not listed", taskInterface, "loose network interface eni-* " + attachment + " x1"},
		{"unlisted task beside a service that is accounted for", func(w *fakeaws.World) {
			withService(fakeaws.Service{Running: 1})(w)
			taskInterface(w)
		}, "firm ECS service prod/api x1\nloose network interface eni-* " + attachment + " x1"},
		{"unlisted task beside a service that runs none", func(w *fakeaws.World) {
			withService(fakeaws.Service{Desired: 2})(w)
			taskInterface(w)
		}, "loose ECS service prod/api x1"},
	})
}

func TestATrunkIsItsInstancesAndStartsNoSearch(t *testing.T) {
	for name, c := range map[string]struct {
		host *fakeaws.Instance
		want string
	}{
		"of an Auto Scaling group": {&fakeaws.Instance{Tags: map[string]string{"aws:autoscaling:groupName": "hosts"}}, "firm auto scaling group hosts x1"},
		"of an instance":           {&fakeaws.Instance{}, "firm instance i-* [ECS trunk] pinned x1"},
		"terminating":              {&fakeaws.Instance{State: "shutting-down"}, "loose instance i-* [ECS trunk] pinned x1"},
		"detached":                 {nil, "loose network interface eni-* " + attachment + " x1"},
	} {
		t.Run(name, func(t *testing.T) {
			world := newWorld()
			trunk := fakeaws.Interface{Type: "trunk", Description: "arn:aws:ecs:us-east-1:123456789012:attachment/1", Requester: "ecs", Status: "available"}
			if c.host != nil {
				trunk.Instance, trunk.DeviceIndex, trunk.Status = world.AddInstance(*c.host), 1, "in-use"
			}
			withInterface(trunk)(world)
			server := serve(t, world)

			usage := connect(t, server, Options{}).Holders(t.Context(), SecurityGroupHolders, inWeb)[web]

			assert.Equal(t, []string{c.want}, summaries(usage))
			assert.Empty(t, server.Calls().Of("ecs:ListClusters"))
		})
	}
}

func TestBlueGreenServicesNameASecondTargetGroup(t *testing.T) {
	const want = "dangling ECS service prod/api"
	testHolders(t, TargetGroupHolders, green, []holderCase{
		{"as the alternate", withService(fakeaws.Service{TargetGroups: []string{blue}, Alternate: green}), want},
		{"on a task set", withService(fakeaws.Service{TargetGroups: []string{green}, TaskSet: true}), want},
		{"not at all", withService(fakeaws.Service{TargetGroups: []string{blue}}), ""},
	})
}

func TestBatchesStayWithinECSLimits(t *testing.T) {
	world := newWorld()
	for i := range 25 {
		world.AddService(fakeaws.Service{Name: fmt.Sprint("api-", i), Groups: inWeb, Running: 9})
	}
	usage := usageOf(t, serve(t, world), SecurityGroupHolders, web)

	assert.Empty(t, usage.Gaps)
	require.Len(t, usage.Holders, 25)
	for _, holder := range usage.Holders {
		assert.Len(t, holder.Interfaces, 9)
	}
}

// addClusters adds clusters whose services each run one untagged task in the other group.
func addClusters(w *fakeaws.World, clusters, servicesEach int) {
	for i := range clusters * servicesEach {
		w.AddService(fakeaws.Service{Cluster: clusterName(i / servicesEach), Name: fmt.Sprint("service-", i), Groups: inOther, Running: 1})
	}
}

func clusterName(i int) string { return fmt.Sprintf("cluster-%03d", i) }

func TestOneScanServesEveryLookupOfARun(t *testing.T) {
	world := newWorld()
	addClusters(world, 4, 12)
	server := serve(t, world)
	client := connect(t, server, everything)

	parallel.Do(
		func() { client.Holders(t.Context(), SecurityGroupHolders, inWeb) },
		func() { client.Holders(t.Context(), TargetGroupHolders, []string{blue}) },
	)
	client.Holders(t.Context(), SubnetHolders, []string{fakeaws.DefaultSubnet})
	usage := client.Holders(t.Context(), SecurityGroupHolders, inOther)[other]

	assert.Len(t, usage.Holders, 48)
	for action, want := range map[string]int{"ListClusters": 1, "ListServices": 4, "DescribeServices": 8, "ListTasks": 4, "DescribeTasks": 4} {
		assert.Len(t, server.Calls().Of("ecs:"+action), want, action)
	}
}

func TestScanIsNeverThrottled(t *testing.T) {
	t.Parallel()
	world := newWorld()
	addClusters(world, 60, 1)
	server := serve(t, world)
	server.LimitRates()

	assert.Empty(t, usageOf(t, server, SecurityGroupHolders, web).Gaps)
	// A throttled call would be retried, and so show here.
	assert.Len(t, server.Calls().Of("ecs:ListServices"), 60)
	assert.Len(t, server.Calls().Of("ecs:DescribeServices"), 60)
}

func TestLikelyClustersAreSearchedFirst(t *testing.T) {
	world := newWorld()
	addClusters(world, 5, 1)
	client := connect(t, serve(t, world), Options{LikelyClusters: []string{"arn:aws:ecs:us-east-1:123456789012:cluster/cluster-002", "gone"}})

	order, err := client.startECSSearch(t.Context(), inWeb).orderedClusters(t.Context(), []string{"cluster-003"}, true)

	require.NoError(t, err)
	assert.Equal(t, []string{"cluster-002", "cluster-003", "cluster-004", "cluster-001", "cluster-000"}, order)
}

func TestIdleScanCanBeSwitchedOff(t *testing.T) {
	world := newWorld()
	withService(fakeaws.Service{})(world)
	server := serve(t, world)

	assert.Equal(t, &Usage{Found: true, Owner: fakeaws.Account}, connect(t, server, Options{}).Holders(t.Context(), SecurityGroupHolders, inWeb)[web])
	assert.Empty(t, server.Calls().Of("ecs:ListClusters"))
}

func TestIdleScanSaysWhenItsBudgetRunsOut(t *testing.T) {
	world := newWorld()
	withService(fakeaws.Service{Running: 1, Tagged: true})(world)
	server := serve(t, world)
	server.Inject(fakeaws.Fault{Action: "ecs:ListServices", Hang: true})

	usage := connect(t, server, Options{IdleScan: 20 * time.Millisecond}).Holders(t.Context(), SecurityGroupHolders, inWeb)[web]

	assert.Equal(t, []string{"firm ECS service prod/api x1"}, summaries(usage))
	require.Len(t, usage.Gaps, 1)
	assert.Equal(t, DanglersUnseen, usage.Gaps[0].Effect)
	assert.Contains(t, usage.Gaps[0].Cause, "used up its 20ms: raise `idleScanSeconds`")
}

func TestDeniedScanGivesUpEarly(t *testing.T) {
	world := newWorld()
	addClusters(world, 60, 1)
	server := serve(t, world)
	server.Inject(fakeaws.Fault{Action: "ecs:ListServices", Code: "AccessDeniedException"})

	assert.Len(t, usageOf(t, server, SecurityGroupHolders, web).Gaps, 1)
	assert.LessOrEqual(t, len(server.Calls().Of("ecs:ListServices")), 2*fanOut)
}
