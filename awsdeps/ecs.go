package awsdeps

import (
	"slices"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/ecs"
	ecstypes "github.com/aws/aws-sdk-go-v2/service/ecs/types"
)

type ecsAPI struct {
	DescribeCapacityProviders  operation[ecs.DescribeCapacityProvidersInput, ecs.DescribeCapacityProvidersOutput, ecs.Options]
	DescribeClusters           operation[ecs.DescribeClustersInput, ecs.DescribeClustersOutput, ecs.Options]
	DescribeContainerInstances operation[ecs.DescribeContainerInstancesInput, ecs.DescribeContainerInstancesOutput, ecs.Options]
	DescribeServices           operation[ecs.DescribeServicesInput, ecs.DescribeServicesOutput, ecs.Options]
	DescribeTasks              operation[ecs.DescribeTasksInput, ecs.DescribeTasksOutput, ecs.Options]
	ListClusters               operation[ecs.ListClustersInput, ecs.ListClustersOutput, ecs.Options]
	ListContainerInstances     operation[ecs.ListContainerInstancesInput, ecs.ListContainerInstancesOutput, ecs.Options]
	ListServices               operation[ecs.ListServicesInput, ecs.ListServicesOutput, ecs.Options]
	ListTasks                  operation[ecs.ListTasksInput, ecs.ListTasksOutput, ecs.Options]
}

func newECSAPI(config aws.Config, settings Settings) ecsAPI {
	client := ecs.NewFromConfig(config, func(o *ecs.Options) {
		settings.setEndpoint(&o.BaseEndpoint, &o.EndpointOptions.UseFIPSEndpoint, "ecs")
	})
	return ecsAPI{
		client.DescribeCapacityProviders,
		client.DescribeClusters,
		client.DescribeContainerInstances,
		client.DescribeServices,
		client.DescribeTasks,
		client.ListClusters,
		client.ListContainerInstances,
		client.ListServices,
		client.ListTasks,
	}
}

// ecsFailure returns an error for the failures that ECS lists inside a successful reply. A missing item is no
// failure.
func ecsFailure(action Action, failures []ecstypes.Failure) error {
	if slices.ContainsFunc(failures, func(f ecstypes.Failure) bool { return aws.ToString(f.Reason) != "MISSING" }) {
		return &callError{action, errPartialAnswer}
	}
	return nil
}
