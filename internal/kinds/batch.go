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
			plan.Property{Name: "type", FoldCase: true},
			plan.Property{Name: "computeResources", Ignored: resourcesChangeInPlace}, region)...),
		Delete: &model.ProviderDelete{Kind: computeEnvironment, NameIsOrdinary: true},
	},
	{
		Tokens: []string{"aws:batch/jobQueue:JobQueue"}, HoldsOnlyByReference: true, Traits: replacedBy("name"),
		References: []model.Reference{
			inAnyForm(holds(computeEnvironment, awsterms.JobQueue, "computeEnvironmentOrders", "computeEnvironments")),
		},
	},
}

// resourcesChangeInPlace is false only for a change of `computeResources` that is sure to force a replacement. Batch
// cannot change the instances of an environment whose strategy is BEST_FIT, which is the default.
func resourcesChangeInPlace(old *plan.Record, inputs props.Value) bool {
	before, after := old.Inputs().Get("computeResources"), inputs.Get("computeResources")
	strategy := strings.ToUpper(before.Get("allocationStrategy").Text())
	isFargate := strings.HasPrefix(strings.ToUpper(before.Get("type").Text()), "FARGATE")
	isBestFit := strategy == "" || strategy == "BEST_FIT"
	if isFargate || !isBestFit {
		return true
	}
	differs := func(key string) bool {
		was, now := before.Get(key), after.Get(key)
		return !was.Absent() && !now.Absent() && !slices.Equal(was.Texts(), now.Texts())
	}
	instanceSettings := []string{"instanceTypes", "imageId", "instanceRole", "ec2KeyPair", "subnets", "securityGroupIds"}
	return !slices.ContainsFunc(instanceSettings, differs)
}
