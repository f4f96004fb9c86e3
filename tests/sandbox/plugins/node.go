package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
)

// nodeProgram is the file that makes a project a Node.js one. Its folder must have node_modules.
const nodeProgram = "index.js"

// runNode starts the script of @pulumi/pulumi that runs a program, as Pulumi's own Node.js host does. That host comes
// only with Pulumi's release archives.
func runNode(ctx context.Context, request *pulumirpc.RunRequest) error {
	folder := request.GetInfo().GetProgramDirectory()
	// The engine gives a plugin its own address as the last argument.
	engine := os.Args[len(os.Args)-1]
	node := exec.CommandContext(ctx, "node", filepath.Join(folder, "node_modules/@pulumi/pulumi/cmd/run"),
		"--monitor", request.GetMonitorAddress(), "--engine", engine, "--pwd", folder,
		"--organization", request.GetOrganization(), "--project", request.GetProject(), "--stack", request.GetStack(),
		"--parallel", strconv.Itoa(int(request.GetParallel())), "--dry-run="+strconv.FormatBool(request.GetDryRun()), nodeProgram)
	node.Dir = folder
	if output, err := node.CombinedOutput(); err != nil {
		return fmt.Errorf("node: %w\n%s", err, output)
	}
	return nil
}
