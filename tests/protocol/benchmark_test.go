package protocol

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"replaceguard/analyzer"
	"replaceguard/plan"
)

// exportVariable makes the test binary serve as the pack, so that a benchmark can measure it apart from the harness.
const exportVariable = "REPLACEGUARD_BENCHMARK_EXPORT"

func TestMain(m *testing.M) {
	if export := os.Getenv(exportVariable); export != "" {
		serveAlone(export)
		return
	}
	status := m.Run()
	if err := finishPins(status == 0); err != nil {
		fmt.Println(err)
		status = 1
	}
	os.Exit(status)
}

// serveAlone serves until its input closes, then prints the most memory that the runtime ever held.
func serveAlone(export string) {
	ctx, stop := context.WithCancel(context.Background())
	go func() {
		_, _ = io.Copy(io.Discard, os.Stdin)
		stop()
	}()
	err := analyzer.Serve(ctx, os.Stdout, func(context.Context, string, string, string) (plan.Stack, error) {
		file, err := os.Open(export)
		if err != nil {
			return plan.Stack{}, err
		}
		defer func() { _ = file.Close() }()
		state, err := plan.Decode(file)
		return plan.Stack{State: state}, err
	})
	if err != nil {
		panic(err)
	}
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	fmt.Println(memory.Sys)
}

// largeStack has a group, a rule, a service and seven unrelated resources in every ten, each with tags and about
// thirty outputs. If risky, one group in a hundred is replaced delete-first under an outside holder.
func largeStack(size int, risky bool) (s scenario, doomed int) {
	const tags = "tags: {team: payments, environment: production, project: shop, owner: platform, costCentre: '4711'}"
	outputs := "tagsAll: {team: payments, environment: production, project: shop, owner: platform, costCentre: '4711'}"
	for i := range 20 {
		outputs += fmt.Sprintf(", attribute%d: value-of-attribute-%d", i, i)
	}
	padding := declare("", "", tags).with("outputs: {" + outputs + "}")
	for i := range size / 10 {
		name := fmt.Sprint("group", i)
		g := group(name, "name: "+name+", egress: ["+office+"]")
		tier := stack{g, vpcRule(fmt.Sprint("rule", i), "$"+name, "cidrIpv4: 10.2.0.0/16"), service(fmt.Sprint("service", i), "$"+name).set("desiredCount: 1, enableEcsManagedTags: true")}
		for j := range 7 {
			other := declare("aws:s3/bucket:Bucket", fmt.Sprint("other", i, "-", j), "forceDestroy: true, policy: !secret hush-"+name)
			if j%2 == 1 {
				other = declare("aws:appconfig/application:Application", other.name, "description: "+other.name)
			}
			tier = append(tier, other)
		}
		for j := range tier {
			tier[j].inputs, tier[j].Outputs = overlay(tier[j].inputs, padding.inputs), padding.Outputs
		}
		s.before = append(s.before, tier...)
		if risky && i%100 == 99 {
			s.outside = append(s.outside, balancer(fmt.Sprint("balancer", i), "$"+name))
			s.change = append(s.change, redescribed(tier[0]), tier[1].replacedBy(""))
			doomed++
		}
	}
	// A block would end an update at the first group.
	s.config = "delete-blocked: advisory, dangling-reference: {scanIdleServices: false}"
	return s, doomed
}

// BenchmarkPack reports the pack process's own processor time and peak memory for one run of the engine.
// ns/op includes the harness and the fake AWS.
func BenchmarkPack(b *testing.B) {
	for _, run := range []string{"preview", "update"} {
		for _, change := range []string{"safe", "risky"} {
			for _, size := range []int{2000, 20000} {
				b.Run(fmt.Sprintf("%s/%s/%d", run, change, size), func(b *testing.B) {
					s, doomed := largeStack(size, change == "risky")
					if run == "update" {
						s.mode = updating
					}
					benchmarkRuns(b, s, doomed)
				})
			}
		}
	}
}

func benchmarkRuns(b *testing.B, s scenario, doomed int) {
	e := newEngine(s)
	aws := s.startAWS(b, e.cloud)
	env := slices.Concat(os.Environ(), aws.Env(), []string{exportVariable + "=" + tempFile(b, e.export(b))})
	var busy time.Duration
	var peak float64
	for b.Loop() {
		process := exec.CommandContext(b.Context(), os.Args[0])
		process.Env, process.Stderr = env, os.Stderr
		input, err := process.StdinPipe()
		require.NoError(b, err)
		pipe, err := process.StdoutPipe()
		require.NoError(b, err)
		require.NoError(b, process.Start())
		output := bufio.NewReader(pipe)

		p := connect(b, output)
		p.start(b, s)
		violations := p.play(b, e).violations
		require.Len(b, violations, doomed)
		for _, v := range violations {
			require.Equal(b, "delete-blocked", v.PolicyName, v.Message)
		}

		require.NoError(b, input.Close())
		var held float64
		_, err = fmt.Fscan(output, &held)
		require.NoError(b, err)
		require.NoError(b, process.Wait())
		busy, peak = busy+process.ProcessState.UserTime()+process.ProcessState.SystemTime(), max(peak, held)
	}
	b.ReportMetric(float64(busy.Milliseconds())/float64(b.N), "pack-cpu-ms/op")
	b.ReportMetric(peak/1e6, "pack-peak-MB")
	b.ReportMetric(float64(len(aws.Calls()))/float64(b.N), "aws-calls/op")
}
