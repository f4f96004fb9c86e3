// Package pulumicli finds out from the Pulumi CLI and the project what the analyzer protocol leaves out.
//
// Suppose that someone runs `pulumi preview --refresh` after changing a security group. The engine sends the pack the
// group's new inputs, but neither its old inputs nor the flag, and both decide what will be deleted. So the pack gets
// the old state by running `pulumi stack export` ([Export]), finds the `pulumi` process that started it
// ([FindProcess]), reads the flags from that process's arguments ([ParseCommandLine]), and reads Pulumi.yaml, which
// can also ask for a refresh ([FindProject]).
package pulumicli
