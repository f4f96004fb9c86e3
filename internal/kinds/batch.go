package kinds

import (
	"regexp"
	"slices"
	"strings"

	"replaceguard/internal/awsterms"
	"replaceguard/internal/model"
	"replaceguard/internal/props"
	"replaceguard/plan"
)

var computeEnvironment = &model.Kind{
	Noun:        "Batch compute environment",
	HeldBy:      "Job queues",
	ErrorCode:   "ClientException",
	IDPattern:   regexp.MustCompile(`^arn:aws[\w-]*:batch:[\w-]+:\d{12}:compute-environment/([\w-]+)$`),
	KnownByName: true,
}

var batchTypes = []*model.Type{
	{
		Tokens: []string{"aws:batch/computeEnvironment:ComputeEnvironment"}, Controls: controlsAnything,
		Traits: namedTraits(withTags("serviceRole", "state", "updatePolicy"), append(replacing("name", "namePrefix"),
			plan.Property{Name: "type", FoldCase: true}, plan.Property{Name: "computeResources", Ignored: resourcesChangeInPlace}, region)...),
		Delete: &model.ProviderDelete{Kind: computeEnvironment, NameIsOrdinary: true},
	},
	{
		Tokens: []string{"aws:batch/jobQueue:JobQueue"}, HoldsOnlyByReference: true, Traits: replacedBy("name"),
		References: []model.Reference{inAnyForm(holds(computeEnvironment, awsterms.JobQueue, "computeEnvironmentOrders", "computeEnvironments"))},
	},
}

// resourcesChangeInPlace is false only for what surely replaces: Batch cannot change the instances of a best-fit environment.
func resourcesChangeInPlace(old *plan.Record, inputs props.Value) bool {
	before, after := old.Inputs().Get("computeResources"), inputs.Get("computeResources")
	strategy := strings.ToUpper(before.Get("allocationStrategy").Text())
	differs := func(key string) bool {
		return !after.Get(key).Absent() && !before.Get(key).Absent() && !slices.Equal(before.Get(key).Texts(), after.Get(key).Texts())
	}
	fixed := !strings.HasPrefix(strings.ToUpper(before.Get("type").Text()), "FARGATE") && (strategy == "" || strategy == "BEST_FIT")
	return !fixed || !slices.ContainsFunc([]string{"instanceTypes", "imageId", "instanceRole", "ec2KeyPair", "subnets", "securityGroupIds"}, differs)
}
