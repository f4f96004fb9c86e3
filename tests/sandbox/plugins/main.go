// Command plugins is both plugins of a sandbox: a stand-in for the AWS provider, and a language host for a
// small part of Pulumi YAML. The engine starts it once under each name.
package main

import (
	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc"
	"google.golang.org/protobuf/types/known/structpb"

	"replaceguard/tests/sandbox/serve"
)

const (
	providerVersion = "7.0.0"
	// unknown is how the protocol spells a string that a preview cannot know.
	unknown = "04da6b54-80e4-46f7-96ec-b56ff0331ba9"
)

type fields = map[string]*structpb.Value

func main() {
	serve.Plugin(func(server *grpc.Server) {
		pulumirpc.RegisterResourceProviderServer(server, provider{})
		pulumirpc.RegisterLanguageRuntimeServer(server, host{})
	})
}
