// Package serve runs a plugin for the Pulumi engine, without the start-up cost of Pulumi's SDK.
package serve

import (
	"fmt"
	"log"
	"math"
	"net"

	"google.golang.org/grpc"
)

// Plugin prints a loopback port, and serves there until the engine's interrupt ends the process.
func Plugin(register func(*grpc.Server)) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		log.Fatal(err)
	}
	server := grpc.NewServer(grpc.MaxRecvMsgSize(math.MaxInt32))
	register(server)
	fmt.Println(listener.Addr().(*net.TCPAddr).Port)
	log.Fatal(server.Serve(listener))
}
