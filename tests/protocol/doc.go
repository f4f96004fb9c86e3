// Package protocol tests the pack as the engine sees it: through the engine's own analyzer client, over gRPC,
// with the real AWS SDK talking to a fake AWS.
//
// A scenario lists the resources that exist and what the program changes. The harness deploys the former to the
// fake AWS and to a stack export, sends the calls that the engine would, and fails on a missing or an extra violation.
package protocol
