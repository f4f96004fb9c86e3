package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"
	"github.com/pulumi/pulumi/sdk/v3/go/propertyrpc"

	"replaceguard/internal/props/propstest"
	"replaceguard/tests/fakeaws"
	"replaceguard/tests/kindexamples"
	"replaceguard/tests/sandbox"
)

const lostResources = 100

func (b *bench) dataLoss() error {
	examples := kindexamples.DataStores()
	fmt.Printf("a preview that removes %d resources with data, of the %d types in turn\n", lostResources, len(examples))
	program := shape{}.program()
	project, err := b.deployProgram(program, program)
	if err != nil {
		return err
	}
	defer project.Close()
	if err := b.addToState(project, examples); err != nil {
		return err
	}
	output, err := project.Pulumi(b.ctx, "preview", "--policy-pack", b.pack())
	if err != nil {
		return err
	}
	if strings.Count(output, "Lost: ") != lostResources || strings.Contains(output, "AWS did not") {
		return fmt.Errorf("the preview should report each loss with an answer from AWS:\n%s", output)
	}
	results, err := afterWarmUp(b.runs,
		b.preview(project, b.tools.Path("emptypack"), passed), b.preview(project, b.pack(), "data-loss"))
	if err != nil {
		return err
	}
	wallTime.show("empty Go analyzer", results[0])
	awsCalls.show("AWS calls", results[1])
	verdict(throttled.show("throttled calls", results[1]) == 0, "within the rate limits")
	under("seconds", wallTime.show("whole preview with replaceguard", results[1]), 2)
	return nil
}

// addToState puts the resources into the fake AWS and into the stack's state, but not into its program.
func (b *bench) addToState(project *sandbox.Project, examples []kindexamples.DataStore) error {
	exported, err := project.Command(b.ctx, "pulumi", "stack", "export").Output()
	if err != nil {
		return err
	}
	var export struct {
		Version    int                  `json:"version"`
		Deployment apitype.DeploymentV3 `json:"deployment"`
	}
	if err := json.Unmarshal(exported, &export); err != nil {
		return err
	}
	resources := &export.Deployment.Resources
	sibling := (*resources)[len(*resources)-1]
	project.AWS.Edit(func(world *fakeaws.World) {
		for i := range lostResources {
			example, name := examples[i%len(examples)], fmt.Sprint("r", i)
			stored := example.Add(world, name)
			inputs := kindexamples.Variables{"name": name}.Expand(example.Declaration().Inputs)
			outputs := fmt.Sprintf("{arn: %q, %s}", stored.ARN, inputs)
			typ := tokens.Type(example.Token)
			*resources = append(*resources, apitype.ResourceV3{
				URN:  resource.NewURN(sibling.URN.Stack(), sibling.URN.Project(), "", typ, name),
				Type: typ, Custom: true, ID: resource.ID(stored.ID), Provider: sibling.Provider,
				Outputs: propertyrpc.Marshal(propstest.Parse(outputs).AsMap()).AsMap(),
				// An SSM parameter is reported only if its value is set outside the program.
				IgnoreChanges: []string{"value"},
			})
		}
	})
	text, err := json.Marshal(export)
	if err != nil {
		return err
	}
	file := filepath.Join(project.Root, "stack.json")
	if err := os.WriteFile(file, text, 0o600); err != nil {
		return err
	}
	_, err = project.Pulumi(b.ctx, "stack", "import", "--file", file)
	return err
}
