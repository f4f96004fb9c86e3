package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"

	"replaceguard/policies"
	"replaceguard/tests/fakeaws"
)

const teardownSize = 500

func (b *bench) teardown() error {
	kinds := policies.Kinds()
	fmt.Printf("`destroy-check` on %d resources, of the %d kinds in turn, under AWS's published rate limits\n", teardownSize, len(kinds))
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
				URN: "urn:pulumi:dev::bench::" + kind.Type + "::" + name, Type: kind.Type, Custom: true, Provider: provider + "::1",
				ID: creators[kind.Noun](world, name), Inputs: map[string]bool{"skipFinalSnapshot": true},
			})
		}
	})
	resources, err := json.Marshal(records)
	if err != nil {
		return err
	}
	state := filepath.Join(project.Root, "stack.json")
	if err := os.WriteFile(state, fmt.Appendf(nil, `{"version": 3, "deployment": {"resources": %s}}`, resources), 0o600); err != nil {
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

// creator adds a resource to the fake and returns its id.
type creator func(w *fakeaws.World, name string) string

func byName(add func(w *fakeaws.World, name string)) creator {
	return func(w *fakeaws.World, name string) string {
		add(w, name)
		return name
	}
}

func listedIn(list func(*fakeaws.World) *[]string) creator {
	return byName(func(w *fakeaws.World, name string) { *list(w) = append(*list(w), name) })
}

// creators give each bucket 2,000 objects, so that a listing which did not stop would show.
var creators = map[string]creator{
	"security group": func(w *fakeaws.World, name string) string { return w.AddGroup(fakeaws.Group{Name: name}) },
	"target group": func(w *fakeaws.World, name string) string {
		return w.AddTargetGroup(fakeaws.TargetGroup{Name: name, VPC: name})
	},
	"load balancer":         func(w *fakeaws.World, name string) string { return w.AddBalancer(fakeaws.Balancer{Name: name}) },
	"certificate":           func(w *fakeaws.World, _ string) string { return w.AddCertificate(fakeaws.Certificate{}) },
	"subnet":                func(w *fakeaws.World, _ string) string { return w.AddSubnet(fakeaws.Subnet{}) },
	"VPC":                   func(w *fakeaws.World, _ string) string { return w.AddVPC() },
	"internet gateway":      func(w *fakeaws.World, name string) string { return w.AddVPCPart("igw", name) },
	"hosted zone":           func(w *fakeaws.World, name string) string { return w.AddZone(fakeaws.Zone{Name: name}) },
	"IAM policy":            (*fakeaws.World).AddPolicy,
	"ECS cluster":           (*fakeaws.World).ClusterARN,
	"ECS capacity provider": (*fakeaws.World).AddCapacityProvider,

	"S3 bucket": byName(func(w *fakeaws.World, name string) {
		for i := range 2000 {
			w.AddBucket(name).Objects = append(w.AddBucket(name).Objects, fakeaws.Object{Key: fmt.Sprint(i)})
		}
	}),
	"ECR repository":   byName(func(w *fakeaws.World, name string) { w.AddRepository(name) }),
	"DynamoDB table":   byName(func(w *fakeaws.World, name string) { w.AddTable(name, false) }),
	"EventBridge rule": byName(func(w *fakeaws.World, name string) { w.AddRule(name) }),
	"IAM role":         byName(func(w *fakeaws.World, name string) { w.AddEntity("Role", name) }),
	"IAM user":         byName(func(w *fakeaws.World, name string) { w.AddEntity("User", name) }),
	"RDS instance":     byName(func(w *fakeaws.World, name string) { w.AddDatabase(fakeaws.Database{Name: name}) }),
	"RDS cluster":      byName(func(w *fakeaws.World, name string) { w.AddDBCluster(fakeaws.DBCluster{Name: name}) }),

	"DB subnet group":            listedIn(func(w *fakeaws.World) *[]string { return &w.DBSubnetGroups }),
	"DB parameter group":         listedIn(func(w *fakeaws.World) *[]string { return &w.DBParameterGroups }),
	"DB cluster parameter group": listedIn(func(w *fakeaws.World) *[]string { return &w.DBClusterParameterGroups }),
	"RDS option group":           listedIn(func(w *fakeaws.World) *[]string { return &w.OptionGroups }),
	"cache subnet group":         listedIn(func(w *fakeaws.World) *[]string { return &w.CacheSubnetGroups }),
	"cache parameter group":      listedIn(func(w *fakeaws.World) *[]string { return &w.CacheParameterGroups }),
	"Batch compute environment":  listedIn(func(w *fakeaws.World) *[]string { return &w.Environments }),
	"launch configuration":       listedIn(func(w *fakeaws.World) *[]string { return &w.LaunchConfigurations }),
}
