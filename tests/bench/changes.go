package main

import (
	"fmt"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/sig"

	"replaceguard/tests/fakeaws"
)

const (
	groupType = "aws:ec2/securityGroup:SecurityGroup"
	inVPC     = `"vpcId": "` + fakeaws.DefaultVPC + `", `
)

// largeChange is a preview with very many of one thing, such as 4,000 new subnets.
type largeChange struct {
	unit, description string
	// want is a policy that the preview raises.
	want string
	// program returns the resources of the preview, and puts those that already exist into the fake AWS.
	program func(size int, world *fakeaws.World) []declared
}

var newRules = largeChange{
	unit:        "rules",
	description: "new standalone rules, beside a tenth as many inline",
	want:        "rules-never-settle",
	program:     declareRules,
}

func declareRules(size int, world *fakeaws.World) []declared {
	var entries []string
	group := fakeaws.Group{Name: "web"}
	for port := range size / 10 {
		const entry = `{"protocol": "tcp", "fromPort": %d, "toPort": %[1]d, "cidrBlocks": ["10.0.0.0/16"]}`
		entries = append(entries, fmt.Sprintf(entry, port))
		group.Ingress = append(group.Ingress, fakeaws.Rule{Protocol: "tcp", From: port, To: port, Source: "10.0.0.0/16"})
	}
	id := world.AddGroup(group)
	program := []declared{
		declare(groupType, "web", id, inVPC+`"name": "web", "ingress": [`+strings.Join(entries, ", ")+"]"),
	}
	for i := range size {
		const https = `"ipProtocol": "tcp", "fromPort": 443, "toPort": 443`
		inputs := fmt.Sprintf(`"securityGroupId": %q, %s, "cidrIpv4": %q`, id, https, nthRange(i))
		rule := declare("aws:vpc/securityGroupIngressRule:SecurityGroupIngressRule", fmt.Sprint("rule", i), "", inputs)
		rule.Dependencies = []string{program[0].URN}
		program = append(program, rule)
	}
	return program
}

var chainOfHolders = largeChange{
	unit:        "holders",
	description: "a delete-first whose holders are in a `dependsOn` chain",
	want:        blocked,
	program:     declareChain,
}

func declareChain(size int, world *fakeaws.World) []declared {
	id := world.AddGroup(fakeaws.Group{Name: "web"})
	program := []declared{declare(groupType, "web", id, inVPC+`"name": "web", "description": "before"`)}
	program[0].replacement = checked(inVPC + `"name": "web", "description": "after"`)
	for i := range size {
		holderID := world.AddInterface(fakeaws.Interface{Groups: []string{id}})
		inputs := fmt.Sprintf(`"securityGroups": [%q]`, id)
		holder := declare("aws:ec2/networkInterface:NetworkInterface", fmt.Sprint("nic", i), holderID, inputs)
		holder.Dependencies = []string{program[i].URN}
		program = append(program, holder)
	}
	return program
}

var newSubnets = largeChange{
	unit:        "subnets",
	description: "new subnets in one VPC, of which the last overlaps",
	want:        "name-collision",
	program:     declareSubnets,
}

func declareSubnets(size int, _ *fakeaws.World) (program []declared) {
	for i := range size {
		inputs := fmt.Sprintf(inVPC+`"cidrBlock": %q`, nthRange(i%(size-1)))
		program = append(program, declare("aws:ec2/subnet:Subnet", fmt.Sprint("subnet", i), "", inputs))
	}
	return program
}

var newNames = largeChange{
	unit:        "names",
	description: "new security groups with fixed names",
	want:        "fixed-name",
	program:     declareNames,
}

func declareNames(size int, _ *fakeaws.World) (program []declared) {
	for i := range size {
		program = append(program, declare(groupType, fmt.Sprint("group", i), "", fmt.Sprintf(inVPC+`"name": "group%d"`, i)))
	}
	return program
}

func nthRange(n int) string { return fmt.Sprintf("10.1.%d.%d/28", n/16, n%16*16) }

const bucketType = "aws:s3/bucket:Bucket"

var bucketsUnderScripts = largeChange{
	unit:        "buckets",
	description: "full buckets that are removed, with one script that depends on all and as many scripts that depend on it",
	want:        blocked,
	program:     declareBucketsUnderScripts,
}

func declareBucketsUnderScripts(size int, world *fakeaws.World) []declared {
	program := removeFullBuckets(size, world, "%q")
	first := declare("command:local:Command", "first", "1", `"create": "one"`)
	for _, bucket := range program {
		first.Dependencies = append(first.Dependencies, bucket.URN)
	}
	first.removed = true
	program = append(program, first)
	for i := range size {
		script := declare(first.Type, fmt.Sprint("script", i), "1", `"create": "one"`)
		script.Dependencies, script.removed = []string{first.URN}, true
		program = append(program, script)
	}
	return program
}

var secretBuckets = largeChange{
	unit:        "buckets",
	description: "full buckets with secret names that are removed",
	want:        blocked,
	program: func(size int, world *fakeaws.World) []declared {
		return removeFullBuckets(size, world, `{"`+sig.Key+`": "`+sig.Secret+`", "ciphertext": %q}`)
	},
}

// removeFullBuckets takes the format in which the state has a bucket's name. One more bucket stays in the program.
func removeFullBuckets(size int, world *fakeaws.World, nameFormat string) (program []declared) {
	for i := range size + 1 {
		name := fmt.Sprint("files-", i)
		world.AddBucket(name).Objects = []fakeaws.Object{{Key: "upload"}}
		bucket := declare(bucketType, fmt.Sprint("bucket", i), name, `"bucket": `+fmt.Sprintf(nameFormat, name))
		bucket.removed = i > 0
		program = append(program, bucket)
	}
	return program
}
