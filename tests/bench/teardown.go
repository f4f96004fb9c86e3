package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"

	"replaceguard/policies"
	"replaceguard/tests/fakeaws"
	"replaceguard/tests/kindexamples"
)

const teardownSize = 500

func (b *bench) teardown() error {
	kinds := policies.Kinds()
	fmt.Printf("`destroy-check` on %d resources, of the %d kinds in turn, under AWS's published rate limits\n",
		teardownSize, len(kinds))
	project, err := b.tools.NewProject()
	if err != nil {
		return err
	}
	defer project.Close()
	const provider = "urn:pulumi:dev::bench::pulumi:providers:aws::default"
	records := []record{{URN: provider, Type: "pulumi:providers:aws", Custom: true}}
	project.AWS.Edit(func(world *fakeaws.World) {
		for i := range teardownSize {
			kind, name := kinds[i%len(kinds)], fmt.Sprint("r", i)
			records = append(records, record{
				URN:      "urn:pulumi:dev::bench::" + kind.Type + "::" + name,
				Type:     kind.Type,
				Custom:   true,
				Provider: provider + "::1",
				ID:       addResource(world, kind.Noun, name),
				Inputs:   map[string]bool{"skipFinalSnapshot": true},
			})
		}
	})
	resources, err := json.Marshal(records)
	if err != nil {
		return err
	}
	state := filepath.Join(project.Root, "stack.json")
	export := fmt.Appendf(nil, `{"version": 3, "deployment": {"resources": %s}}`, resources)
	if err := os.WriteFile(state, export, 0o600); err != nil {
		return err
	}
	project.AWS.SetLatency(awsLatency)
	want := fmt.Sprintf("blocked. Resources of a covered kind: %d.", teardownSize)
	results, err := interleave(b.runs, b.command(project, want, b.pack(), "destroy-check", "--file", state))
	if err != nil {
		return err
	}
	awsCalls.show("AWS calls", results[0])
	verdict(throttled.show("throttled calls", results[0]) == 0, "within the rate limits")
	under("seconds", wallTime.show("whole command", results[0]), 3)
	return nil
}

type record struct {
	URN      string          `json:"urn"`
	Type     string          `json:"type"`
	Custom   bool            `json:"custom"`
	ID       string          `json:"id"`
	Provider string          `json:"provider"`
	Inputs   map[string]bool `json:"inputs"`
}

// addResource adds a resource of the kind with that noun, and returns its id.
func addResource(world *fakeaws.World, noun, name string) string {
	example := kindexamples.For(noun)
	if example.AddForBenchmark != nil {
		return example.AddForBenchmark(world, name)
	}
	return example.Add(world, name)
}
