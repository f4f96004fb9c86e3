// Command plugins is both plugins of a sandbox: a stand-in for the AWS provider, and a language host for a
// small part of Pulumi YAML. The engine starts it once under each name.
package main

import (
	"fmt"
	"log"
	"net"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc"
	"google.golang.org/protobuf/types/known/structpb"
)

const (
	providerVersion = "7.0.0"
	// unknown is how the protocol spells a string that a preview cannot know.
	unknown = "04da6b54-80e4-46f7-96ec-b56ff0331ba9"
)

type fields = map[string]*structpb.Value

func main() {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		log.Fatal(err)
	}
	server := grpc.NewServer()
	pulumirpc.RegisterResourceProviderServer(server, provider{})
	pulumirpc.RegisterLanguageRuntimeServer(server, host{})
	fmt.Println(listener.Addr().(*net.TCPAddr).Port)
	log.Fatal(server.Serve(listener))
}
