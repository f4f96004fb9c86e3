package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	"replaceguard/tests/sandbox"
)

// nodeProgram declares what shape.program does, with @pulumi/aws. It is plain JavaScript, which starts sooner than
// TypeScript and so hides less of the pack's wait.
const nodeProgram = `const aws = require("@pulumi/aws");
const vpc = new aws.ec2.Vpc("vpc", {cidrBlock: "10.0.0.0/16"});
const subnet = new aws.ec2.Subnet("subnet", {vpcId: vpc.id, cidrBlock: "10.0.0.0/17"});
for (let i = 0; i < %d; i++) {
  const group = new aws.ec2.SecurityGroup("group" + i, {
    vpcId: vpc.id,
    ingress: [{protocol: "tcp", fromPort: 443, toPort: 443, cidrBlocks: ["10.0.0.0/16"]}],
    egress: [{protocol: "-1", fromPort: 0, toPort: 0, cidrBlocks: ["0.0.0.0/0"]}],
  });
  new aws.ec2.NetworkInterface("nic" + i, {subnetId: subnet.id, securityGroups: [group.id], tags: {team: "web"}});
}
`

// nodeUpdate measures a small update whose program takes as long to start as a real one. The state export runs meanwhile.
func (b *bench) nodeUpdate() error {
	const resources = 50
	fmt.Printf("a quiet update of %d resources, from a Node.js program with @pulumi/aws\n", resources)
	if missing := sandbox.Missing("node", "npm"); missing != "" {
		fmt.Printf("  skipped: %s is not on PATH\n", missing)
		return nil
	}
	project, err := b.tools.NewProject()
	if err != nil {
		return err
	}
	defer project.Close()
	if err := b.installNodePackages(project.Dir); err != nil {
		return err
	}
	program := fmt.Appendf(nil, nodeProgram, groupsIn(resources))
	if err := errors.Join(os.WriteFile(filepath.Join(project.Dir, "index.js"), program, 0o600), project.Deploy(b.ctx, "")); err != nil {
		return err
	}
	project.AWS.SetLatency(awsLatency)
	calls, err := b.compare(b.update, project, b.runs, 1.10)
	if err == nil {
		atMost("AWS calls", calls, 0)
	}
	return err
}

// installNodePackages installs the versions of @pulumi/aws and @pulumi/pulumi that the lab runs.
func (b *bench) installNodePackages(dir string) error {
	for _, name := range []string{"package.json", "package-lock.json"} {
		text, err := os.ReadFile(filepath.Join("tests/lab/programs", name))
		if err = errors.Join(err, os.WriteFile(filepath.Join(dir, name), text, 0o600)); err != nil {
			return err
		}
	}
	install := exec.CommandContext(b.ctx, "npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund")
	install.Dir = dir
	if output, err := install.CombinedOutput(); err != nil {
		return fmt.Errorf("npm ci: %w\n%s", err, output)
	}
	return nil
}
