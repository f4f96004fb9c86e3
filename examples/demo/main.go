// Command demo shows the pack blocking a change to Pulumi.yaml that AWS would refuse, and then passing the fixed
// program. It runs the real Pulumi CLI against a fake AWS and a fake provider. With -shell it opens a shell in the same
// sandbox, in which a person can follow docs/walkthrough.md.
package main

import (
	"context"
	_ "embed"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
	"strings"

	"replaceguard/tests/sandbox"
)

//go:embed Pulumi.yaml
var deployed string

func main() {
	log.SetFlags(0)
	wantsShell := flag.Bool("shell", false, "open a shell in the sandbox")
	flag.Parse()
	if flag.NArg() != 1 {
		log.Fatal("usage: demo [-shell] PACK")
	}
	start := run
	if *wantsShell {
		start = shell
	}
	if err := start(flag.Arg(0)); err != nil {
		log.Fatal("demo: ", err)
	}
}

func run(pack string) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	fmt.Println("1. Deploy examples/demo/Pulumi.yaml to a fake AWS on loopback: an ECS service behind the security group \"web\".")
	tools, err := sandbox.NewTools(ctx)
	if err != nil {
		return err
	}
	defer tools.Remove()
	project, err := tools.NewProject()
	if err != nil {
		return err
	}
	defer project.Close()
	if err := project.Deploy(ctx, deployed); err != nil {
		return err
	}

	preview := func(program string) (string, error) {
		if err := project.WriteProgram(program); err != nil {
			return "", err
		}
		fmt.Print("\n$ pulumi preview --policy-pack bin/replaceguard\n")
		output, err := project.Pulumi(ctx, "preview", "--policy-pack", pack)
		fmt.Print(output)
		return output, err
	}

	fmt.Println("\n2. Change the group's description. Without the pack, this previews cleanly.")
	doomed := edit(deployed, "description: Web traffic", "description: Public web traffic")
	output, err := preview(doomed)
	if err == nil || !strings.Contains(output, "delete-blocked") {
		return errors.New("the doomed change was not blocked")
	}

	fmt.Println("\n3. Apply the fix: let Pulumi name the group, so that the new one is created before the old one goes.")
	fixed := edit(doomed, "name: web", "")
	output, err = preview(fixed)
	if err != nil || strings.Contains(output, "not-checked") {
		return errors.New("the fixed program did not pass")
	}
	fmt.Println("\nThe pack blocked the doomed change and passed the fixed one.")
	return nil
}

// edit replaces a line of the program, and prints the change as a diff.
func edit(program, from, to string) string {
	fmt.Println("     - " + from)
	if to != "" {
		fmt.Println("     + " + to)
	}
	return strings.Replace(program, from, to, 1)
}
