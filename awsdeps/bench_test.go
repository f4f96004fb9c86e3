package awsdeps

import (
	"fmt"
	"runtime"
	"runtime/metrics"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"replaceguard/tests/fakeaws"
)

// BenchmarkFindService finds the one service that uses a group among 100 clusters and 2,000 services,
// at 50 ms a reply and under ECS's rate limits. Without tags or a hint, the time depends on where the cluster is listed.
func BenchmarkFindService(b *testing.B) {
	type setup struct {
		name           string
		cluster        int
		tagged, hinted bool
	}
	setups := []setup{{"tagged", 60, true, false}, {"cluster-of-the-stack", 60, false, true}}
	for _, cluster := range []int{0, 40, 50, 55, 60, 65, 70, 99} {
		setups = append(setups, setup{name: fmt.Sprint("untagged-in-cluster-", cluster), cluster: cluster})
	}
	for _, p := range setups {
		b.Run(p.name, func(b *testing.B) {
			world := newWorld()
			addClusters(world, 100, 20)
			cluster := world.Clusters[clusterName(p.cluster)]
			cluster.Services = cluster.Services[1:]
			world.AddService(fakeaws.Service{Cluster: clusterName(p.cluster), Name: "api", Groups: inWeb, Running: 2, Tagged: p.tagged})
			server := serve(b, world)
			server.SetLatency(50 * time.Millisecond)
			// The pack's default budget, which a scan of this size always uses up.
			options := Options{IdleScan: 2500 * time.Millisecond}
			if p.hinted {
				options.LikelyClusters = []string{clusterName(p.cluster)}
			}
			for b.Loop() {
				server.Reset()
				server.LimitRates()
				usage := connect(b, server, options).Holders(b.Context(), SecurityGroupHolders, inWeb)[web]
				require.Equal(b, []string{"firm ECS service " + clusterName(p.cluster) + "/api x2"}, summaries(usage))
				require.False(b, slices.ContainsFunc(server.Calls(), func(call fakeaws.Call) bool { return call.Code != "" }), "throttled")
			}
			b.ReportMetric(float64(len(server.Calls())), "calls")
		})
	}
}

// BenchmarkInterfaces traces a subnet's interfaces: half belong to tasks, a quarter to instances and a quarter to nothing.
// Time and memory include those of the fake, which runs in the same process.
func BenchmarkInterfaces(b *testing.B) {
	for _, interfaces := range []int{5000, 50000} {
		b.Run(fmt.Sprint(interfaces), func(b *testing.B) {
			world := newWorld()
			for i := range interfaces / 1000 {
				world.AddService(fakeaws.Service{Name: fmt.Sprint("api-", i), Groups: inWeb, Subnets: inFront, Running: 500, Tagged: true})
				world.AddAutoScalingGroup(fakeaws.AutoScalingGroup{Name: fmt.Sprint("nodes-", i), Groups: inWeb, Subnets: inFront, Running: 250})
				for range 250 {
					world.AddInterface(fakeaws.Interface{Groups: inWeb, Subnet: front})
				}
			}
			server := serve(b, world)
			peak := watchHeap()
			for b.Loop() {
				server.Reset()
				usage := connect(b, server, everything).Holders(b.Context(), SubnetHolders, inFront)[front]
				require.Empty(b, usage.Gaps)
				require.Len(b, heldInterfaces(usage), interfaces)
			}
			b.ReportMetric(float64(peak())/1e6, "peak-heap-MB")
			b.ReportMetric(float64(len(server.Calls())), "calls")
		})
	}
}

// watchHeap samples the heap, garbage included, until the function that it returns is called for the highest reading.
func watchHeap() (peak func() uint64) {
	runtime.GC()
	stop, result := make(chan struct{}), make(chan uint64)
	go func() {
		var highest uint64
		sample := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
		for {
			select {
			case <-time.After(time.Millisecond):
				metrics.Read(sample)
				highest = max(highest, sample[0].Value.Uint64())
			case <-stop:
				result <- highest
				return
			}
		}
	}()
	return func() uint64 {
		close(stop)
		return <-result
	}
}
