package main

import (
	"fmt"
	"strings"
	"time"

	"replaceguard/tests/sandbox"
)

const awsLatency = 50 * time.Millisecond

// shape is a program of security groups, each with rules and with an interface that holds it, in one VPC and subnet.
type shape struct {
	groups int
	// replaced is the number of groups that have the description. A new description replaces a group.
	replaced    int
	description string
	fixedNames  bool
}

func (s shape) program() string {
	var text strings.Builder
	text.WriteString(`resources:
  vpc: {type: "aws:ec2:Vpc", properties: {cidrBlock: 10.0.0.0/16}}
  subnet: {type: "aws:ec2:Subnet", properties: {vpcId: "${vpc.id}", cidrBlock: 10.0.0.0/17}}
`)
	for i := range s.groups {
		fmt.Fprintf(&text, `  nic%d:
    type: aws:ec2:NetworkInterface
    properties: {subnetId: "${subnet.id}", securityGroups: ["${group%[1]d.id}"], tags: {team: web}}
  group%[1]d:
    type: aws:ec2:SecurityGroup
    properties:
      vpcId: ${vpc.id}
      ingress: [{protocol: tcp, fromPort: 443, toPort: 443, cidrBlocks: [10.0.0.0/16]}]
      egress: [{protocol: "-1", fromPort: 0, toPort: 0, cidrBlocks: [0.0.0.0/0]}]
`, i)
		if i < s.replaced {
			fmt.Fprintf(&text, "      description: %s\n", s.description)
		}
		if s.fixedNames {
			fmt.Fprintf(&text, "      name: group%d\n", i)
		}
	}
	return text.String()
}

// groupsIn returns how many groups make a program of that many resources.
func groupsIn(resources int) int { return (resources - 2) / 2 }

// deploy returns a project whose next preview replaces s.replaced of the groups.
func (b *bench) deploy(s shape) (*sandbox.Project, error) {
	s.description = "before"
	before := s.program()
	s.description = "after"
	return b.deployProgram(before, s.program())
}

func (b *bench) deployProgram(before, after string) (*sandbox.Project, error) {
	project, err := b.tools.NewProject()
	if err != nil {
		return nil, err
	}
	if err = project.Deploy(b.ctx, before); err == nil {
		err = project.WriteProgram(after)
	}
	if err != nil {
		project.Close()
		return nil, err
	}
	project.AWS.SetLatency(awsLatency)
	return project, nil
}
