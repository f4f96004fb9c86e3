// Command packaging builds the release archives, and the packs that `pulumi policy publish` uploads. `make dist` runs it.
package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	"replaceguard/packaging/dist"
)

func main() {
	platforms := flag.String("platforms", "", "OS/ARCH pairs, separated by spaces or commas; empty means all")
	flag.Parse()
	if err := run(context.Background(), *platforms, "dist"); err != nil {
		// Importing Pulumi's SDK silences the log package, so log.Fatal would print nothing.
		fmt.Fprintln(os.Stderr, "packaging:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, list, out string) error {
	platforms, err := dist.ParsePlatforms(list)
	if err != nil {
		return err
	}
	scratch, err := os.MkdirTemp("", "replaceguard-dist-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(scratch) }()

	binaries := map[dist.Platform]string{}
	for i, platform := range platforms {
		fmt.Printf("[%d/%d] Building %s, which takes a few minutes the first time\n", i+1, len(platforms), platform)
		binaries[platform] = filepath.Join(scratch, platform.OS+"-"+platform.Arch)
		if err := compile(ctx, platform, binaries[platform]); err != nil {
			return fmt.Errorf("building %s: %w", platform, err)
		}
	}
	fmt.Println("Packing")
	release, err := dist.Release(out, binaries)
	if err != nil {
		return err
	}
	fmt.Printf("The archives and their SHA256SUMS are in %s.\n", release)
	packs, err := dist.Assemble(out, binaries)
	if err != nil {
		return err
	}
	fmt.Printf("Run `pulumi policy publish ORG` in %s or %s. The upload is %d MB.\n", packs.Go, packs.Node, packs.Bytes/1e6)
	return nil
}

func compile(ctx context.Context, platform dist.Platform, out string) error {
	// With -buildvcs=false, a git clone and a source archive of the same commit build the same bytes.
	// The Makefile says what the tag and the linker's flags are for.
	build := exec.CommandContext(ctx, "go", "build", "-trimpath", "-buildvcs=false",
		"-tags=grpcnotrace", "-ldflags=-s -w -funcalign=16", "-o", out, "replaceguard")
	// Without cgo one Linux binary runs on both glibc and musl.
	build.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+platform.OS, "GOARCH="+platform.Arch)
	build.Stdout, build.Stderr = os.Stderr, os.Stderr
	return build.Run()
}
