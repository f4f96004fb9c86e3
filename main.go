// Command replaceguard is a Pulumi policy pack that stops updates which AWS would refuse. The Pulumi engine starts it
// as a plugin. The same binary also has commands to run by hand, such as `replaceguard destroy-check`.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"

	"replaceguard/cli"
	"replaceguard/internal/ballast"
)

func main() {
	time.AfterFunc(time.Second, ballast.Release)
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	code := cli.Run(ctx, os.Args[1:], cli.Streams{In: os.Stdin, Out: os.Stdout, Err: os.Stderr})
	stop()
	os.Exit(code)
}
