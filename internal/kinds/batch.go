package kinds

import (
	"regexp"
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
			plan.Property{Name: "type", FoldCase: true},
			unless(resourcesChangeInPlace, computeResources), region)...),
		Delete: &model.ProviderDelete{Kind: computeEnvironment, NameIsOrdinary: true},
	},
	{
		Tokens: []string{"aws:batch/jobQueue:JobQueue"}, HoldsOnlyByReference: true, Traits: replacedBy("name"),
		References: []model.Reference{
			inAnyForm(holds(computeEnvironment, awsterms.JobQueue, "computeEnvironmentOrders", "computeEnvironments")),
		},
	},
}

var computeResources = object("computeResources",
	replacing("instanceTypes", "imageId", "instanceRole", "ec2KeyPair", "subnets", "securityGroupIds"),
)

// resourcesChangeInPlace is false only if a change of `computeResources` is sure to force a replacement. Batch cannot
// change the instances of an environment whose strategy is BEST_FIT, which is the default.
func resourcesChangeInPlace(old *plan.Record, _ props.Value) bool {
	before := old.Inputs().Get("computeResources")
	strategy := strings.ToUpper(before.Get("allocationStrategy").Text())
	isFargate := strings.HasPrefix(strings.ToUpper(before.Get("type").Text()), "FARGATE")
	isBestFit := strategy == "" || strategy == "BEST_FIT"
	return isFargate || !isBestFit
}
