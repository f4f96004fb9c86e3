package main

import (
	"fmt"
	"strings"

	"replaceguard/tests/fakeaws"
)

const (
	groupType = "aws:ec2/securityGroup:SecurityGroup"
	inVPC     = `"vpcId": "` + fakeaws.DefaultVPC + `", `
)

// largeChange is a preview in which one thing is numerous.
type largeChange struct {
	unit, description string
	// want is a policy that the preview raises.
	want string
	// program also puts what exists into the fake AWS.
	program func(size int, world *fakeaws.World) []declared
}

var newRules = largeChange{"rules", "new standalone rules, beside a tenth as many inline", "rules-never-settle", func(size int, world *fakeaws.World) []declared {
	var entries []string
	group := fakeaws.Group{Name: "web"}
	for port := range size / 10 {
		entries = append(entries, fmt.Sprintf(`{"protocol": "tcp", "fromPort": %d, "toPort": %[1]d, "cidrBlocks": ["10.0.0.0/16"]}`, port))
		group.Ingress = append(group.Ingress, fakeaws.Rule{Protocol: "tcp", From: port, To: port, Source: "10.0.0.0/16"})
	}
	id := world.AddGroup(group)
	program := []declared{declare(groupType, "web", id, inVPC+`"name": "web", "ingress": [`+strings.Join(entries, ", ")+"]")}
	for i := range size {
		inputs := fmt.Sprintf(`"securityGroupId": %q, "ipProtocol": "tcp", "fromPort": 443, "toPort": 443, "cidrIpv4": %q`, id, nthRange(i))
		rule := declare("aws:vpc/securityGroupIngressRule:SecurityGroupIngressRule", fmt.Sprint("rule", i), "", inputs)
		rule.Dependencies = []string{program[0].URN}
		program = append(program, rule)
	}
	return program
}}

var chainOfHolders = largeChange{"holders", "a delete-first whose holders are in a `dependsOn` chain", blocked, func(size int, world *fakeaws.World) []declared {
	id := world.AddGroup(fakeaws.Group{Name: "web"})
	program := []declared{declare(groupType, "web", id, inVPC+`"name": "web", "description": "before"`)}
	program[0].replacement = checked(inVPC + `"name": "web", "description": "after"`)
	for i := range size {
		holderID := world.AddInterface(fakeaws.Interface{Groups: []string{id}})
		holder := declare("aws:ec2/networkInterface:NetworkInterface", fmt.Sprint("nic", i), holderID, fmt.Sprintf(`"securityGroups": [%q]`, id))
		holder.Dependencies = []string{program[i].URN}
		program = append(program, holder)
	}
	return program
}}

var newSubnets = largeChange{"subnets", "new subnets in one VPC, of which the last overlaps", "name-collision", func(size int, _ *fakeaws.World) (program []declared) {
	for i := range size {
		program = append(program, declare("aws:ec2/subnet:Subnet", fmt.Sprint("subnet", i), "", fmt.Sprintf(inVPC+`"cidrBlock": %q`, nthRange(i%(size-1)))))
	}
	return program
}}

var newNames = largeChange{"names", "new security groups with fixed names", "fixed-name", func(size int, _ *fakeaws.World) (program []declared) {
	for i := range size {
		program = append(program, declare(groupType, fmt.Sprint("group", i), "", fmt.Sprintf(inVPC+`"name": "group%d"`, i)))
	}
	return program
}}

func nthRange(n int) string { return fmt.Sprintf("10.1.%d.%d/28", n/16, n%16*16) }
