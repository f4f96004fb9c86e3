package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"

	"replaceguard/packaging/dist"
	"replaceguard/tests/sandbox"
)

var replacing25 = shape{groups: 25, replaced: 25}

// quiet measures a preview or an update in which the pack has nothing to report or to look up.
func (b *bench) quiet(what string, run operation, resources, runs int, limit float64) error {
	fmt.Printf("%s of %d resources with nothing risky\n", what, resources)
	calls, err := b.againstEmptyAnalyzer(run, shape{groups: groupsIn(resources)}, runs, limit)
	if err == nil {
		atMost("AWS calls", calls, 0)
	}
	return err
}

func (b *bench) replacingPreview() error {
	fmt.Println("a preview that replaces 25 groups")
	_, err := b.againstEmptyAnalyzer(b.preview, replacing25, b.runs, 1.2)
	return err
}

func (b *bench) againstEmptyAnalyzer(run operation, s shape, runs int, limit float64) (calls float64, err error) {
	project, err := b.deploy(s)
	if err != nil {
		return 0, err
	}
	defer project.Close()
	return b.compare(run, project, runs, limit)
}

func (b *bench) compare(run operation, project *sandbox.Project, runs int, limit float64) (calls float64, err error) {
	results, err := afterWarmUp(runs,
		run(project, b.tools.Path("emptypack"), passed),
		run(project, b.pack(), passed),
		b.command(project, `"deployment"`, "pulumi", "stack", "export"))
	if err != nil {
		return 0, err
	}
	empty, guarded := wallTime.show("empty Go analyzer", results[0]), wallTime.show("replaceguard", results[1])
	wallTime.show("`pulumi stack export` alone", results[2])
	calls = awsCalls.show("AWS calls", results[1])
	roundTrips.show("AWS round trips in sequence", results[1])
	atMost("times the empty analyzer", guarded/empty, limit)
	return calls, nil
}

func (b *bench) publishedPreview() error {
	fmt.Println("the preview that replaces 25 groups, through dist/go")
	if missing := sandbox.Missing("pulumi-language-go", "pulumi-language-nodejs", "node", "npm"); missing != "" {
		fmt.Printf("  skipped: %s is not on PATH\n", missing)
		return nil
	}
	packs, err := dist.Assemble(b.tools.Path("dist"), map[dist.Platform]string{
		{OS: runtime.GOOS, Arch: runtime.GOARCH}: b.pack(),
	})
	if err != nil {
		return err
	}
	emptyPack, err := b.emptyNodePack()
	if err != nil {
		return err
	}
	project, err := b.deploy(replacing25)
	if err != nil {
		return err
	}
	defer project.Close()
	results, err := afterWarmUp(b.runs, b.preview(project, emptyPack, passed), b.preview(project, packs.Go, passed))
	if err != nil {
		return err
	}
	empty, guarded := wallTime.show("empty Node pack", results[0]), wallTime.show("dist/go", results[1])
	under("times the empty Node pack", guarded/empty, 1)
	return nil
}

func (b *bench) emptyNodePack() (string, error) {
	dir := b.tools.Path("empty-node")
	if err := os.Mkdir(dir, 0o750); err != nil {
		return "", err
	}
	for name, content := range map[string]string{
		"PulumiPolicy.yaml": "runtime: nodejs",
		"package.json":      `{"name": "empty", "version": "1.0.0", "dependencies": {"@pulumi/policy": "1.21.0"}}`,
		"index.js":          `new (require("@pulumi/policy").PolicyPack)("empty", {policies: []});`,
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600); err != nil {
			return "", err
		}
	}
	install := exec.CommandContext(b.ctx, "npm", "install", "--no-audit", "--no-fund")
	install.Dir = dir
	if output, err := install.CombinedOutput(); err != nil {
		return "", fmt.Errorf("npm install: %w\n%s", err, output)
	}
	return dir, nil
}
