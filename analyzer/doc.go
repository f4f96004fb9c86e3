// Package analyzer serves Pulumi's analyzer protocol, the gRPC service through which the engine talks to a policy pack.
//
// Suppose that someone runs `pulumi preview` after changing a security group. The engine starts the pack and calls
// Configure with the policy settings, and ConfigureStack with the stack's name, upon which the pack starts
// `pulumi stack export` in the background. For the group, as for each resource of the program, the engine calls
// Remediate and then Analyze, and the pack only records the inputs. At the end the engine calls AnalyzeStack. The pack
// then builds a [plan.Plan] from the export and the recorded inputs, has a [policies.Guard] judge the plan, and returns
// each violation as a diagnostic.
//
// An update differs from a preview, because AnalyzeStack comes after every step has run. During an update the pack
// therefore judges each resource in Analyze, the last call that can stop that resource's step.
package analyzer
