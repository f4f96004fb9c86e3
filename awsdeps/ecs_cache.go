package awsdeps

import (
	"context"
	"slices"
	"strings"
	"sync"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/ecs"
	ecstypes "github.com/aws/aws-sdk-go-v2/service/ecs/types"
	"golang.org/x/time/rate"

	"replaceguard/internal/awsterms"
)

var (
	listClusters     = originalAction("ecs:ListClusters")
	listServices     = originalAction("ecs:ListServices")
	describeServices = originalAction("ecs:DescribeServices")
	listTasks        = originalAction("ecs:ListTasks")
	describeTasks    = originalAction("ecs:DescribeTasks")
)

const (
	ecsPageSize     = 100
	servicesPerCall = 10
	// ECS limits service reads and task reads separately, each to a burst of 100 calls and then 20 a second.
	// These values stay just below that.
	ecsBurst, ecsRate = 95, 19
)

type ecsService struct {
	arn, cluster, name string
	active             bool
	desired, running   int
	// groups and subnets are the service's current network configuration.
	groups, subnets []string
	// references has the groups, the subnets and the ARNs of the service's target groups.
	references        []string
	capacityProviders []string
}

type ecsTask struct {
	arn, cluster, service string
	interfaces            []string
}

// ecsCache reads ECS one cluster at a time and keeps what it has read, so that a run scans each cluster only once.
type ecsCache struct {
	api                         ecsAPI
	serviceLimiter, taskLimiter *rate.Limiter
	clusterList                 memo[[]string]
	serviceLists                memo[[]*ecsService]
	taskLists                   memo[[]ecsTask]
	// described maps "cluster/service" to each *ecsService that has been read.
	described sync.Map
}

func newECSCache(api ecsAPI) *ecsCache {
	return &ecsCache{
		api:            api,
		serviceLimiter: rate.NewLimiter(ecsRate, ecsBurst),
		taskLimiter:    rate.NewLimiter(ecsRate, ecsBurst),
	}
}

// clusters returns the names of the region's clusters.
func (cache *ecsCache) clusters(ctx context.Context) ([]string, error) {
	return cache.clusterList.get(ctx, "", func() (names []string, err error) {
		err = eachPage(listClusters, func(token *string) (*string, error) {
			page, err := cache.api.ListClusters(ctx, &ecs.ListClustersInput{
				MaxResults: aws.Int32(ecsPageSize), NextToken: token,
			})
			if err != nil {
				return nil, err
			}
			for _, arn := range page.ClusterArns {
				names = append(names, awsterms.LastSegment(arn))
			}
			return page.NextToken, nil
		})
		return distinct(names), err
	})
}

func (cache *ecsCache) services(ctx context.Context, cluster string) ([]*ecsService, error) {
	return cache.serviceLists.get(ctx, cluster, func() (services []*ecsService, err error) {
		var arns []string
		listErr := eachPage(listServices, func(token *string) (*string, error) {
			if err := waitForLimiter(ctx, cache.serviceLimiter); err != nil {
				return nil, err
			}
			page, err := cache.api.ListServices(ctx, &ecs.ListServicesInput{
				Cluster: &cluster, MaxResults: aws.Int32(ecsPageSize), NextToken: token,
			})
			if err != nil {
				return nil, err
			}
			arns = append(arns, page.ServiceArns...)
			return page.NextToken, nil
		})
		services, err = cache.describeServices(ctx, cluster, arns)
		if err == nil {
			err = listErr
		}
		return services, ignoreNotFound(err)
	})
}

// describeServices returns the services with the given names or ARNs. It leaves out a service that no longer exists.
func (cache *ecsCache) describeServices(ctx context.Context, cluster string, names []string) ([]*ecsService, error) {
	var services collector[*ecsService]
	var unread []string
	for _, name := range names {
		known, _ := cache.described.Load(cluster + "/" + awsterms.LastSegment(name))
		if service, read := known.(*ecsService); read {
			services.add(service)
		} else {
			unread = append(unread, name)
		}
	}
	err := inBatches(unread, servicesPerCall, func(batch []string) error {
		if err := waitForLimiter(ctx, cache.serviceLimiter); err != nil {
			return err
		}
		reply, err := cache.api.DescribeServices(ctx, &ecs.DescribeServicesInput{Cluster: &cluster, Services: batch})
		if err != nil {
			return &callError{describeServices, err}
		}
		for i := range reply.Services {
			service := newECSService(cluster, &reply.Services[i])
			cache.described.Store(cluster+"/"+service.name, service)
			services.add(service)
		}
		return ecsFailure(describeServices, reply.Failures)
	})
	return services.items, ignoreNotFound(err)
}

func newECSService(cluster string, from *ecstypes.Service) *ecsService {
	s := &ecsService{
		arn: aws.ToString(from.ServiceArn), cluster: cluster, name: aws.ToString(from.ServiceName),
		active:  aws.ToString(from.Status) == "ACTIVE",
		desired: int(from.DesiredCount), running: int(from.RunningCount + from.PendingCount),
	}
	network, balancers := from.NetworkConfiguration, from.LoadBalancers
	// Under CodeDeploy or an external controller the configuration is on the task sets.
	for _, set := range from.TaskSets {
		balancers = append(balancers, set.LoadBalancers...)
		if aws.ToString(set.Status) == "PRIMARY" && set.NetworkConfiguration != nil {
			network = set.NetworkConfiguration
		}
	}
	if network != nil && network.AwsvpcConfiguration != nil {
		s.groups = distinct(network.AwsvpcConfiguration.SecurityGroups)
		s.subnets = network.AwsvpcConfiguration.Subnets
	}
	for _, item := range from.CapacityProviderStrategy {
		s.capacityProviders = append(s.capacityProviders, aws.ToString(item.CapacityProvider))
	}
	s.references = slices.Concat(s.groups, s.subnets)
	for _, balancer := range balancers {
		s.references = append(s.references, aws.ToString(balancer.TargetGroupArn))
		if blueGreen := balancer.AdvancedConfiguration; blueGreen != nil {
			s.references = append(s.references, aws.ToString(blueGreen.AlternateTargetGroupArn))
		}
	}
	return s
}

// tasks returns the tasks of a cluster whose desired status is RUNNING. A task that is stopping is left out, so its
// interface is not traced and is reported as Loose.
func (cache *ecsCache) tasks(ctx context.Context, cluster string) ([]ecsTask, error) {
	return cache.taskLists.get(ctx, cluster, func() (tasks []ecsTask, err error) {
		err = eachPage(listTasks, func(token *string) (*string, error) {
			if err := waitForLimiter(ctx, cache.taskLimiter); err != nil {
				return nil, err
			}
			page, err := cache.api.ListTasks(ctx, &ecs.ListTasksInput{
				Cluster: &cluster, MaxResults: aws.Int32(ecsPageSize), NextToken: token,
			})
			if err != nil {
				return nil, err
			}
			for _, arn := range page.TaskArns {
				tasks = append(tasks, ecsTask{arn: arn, cluster: cluster})
			}
			return page.NextToken, nil
		})
		for batch := range slices.Chunk(tasks, ecsPageSize) {
			if failure := cache.fillTasks(ctx, cluster, batch); failure != nil {
				return tasks, ignoreNotFound(failure)
			}
		}
		return tasks, ignoreNotFound(err)
	})
}

// fillTasks describes the tasks, and sets the service and the interfaces of each.
func (cache *ecsCache) fillTasks(ctx context.Context, cluster string, tasks []ecsTask) error {
	if err := waitForLimiter(ctx, cache.taskLimiter); err != nil {
		return err
	}
	var arns []string
	for _, task := range tasks {
		arns = append(arns, task.arn)
	}
	reply, err := cache.api.DescribeTasks(ctx, &ecs.DescribeTasksInput{Cluster: &cluster, Tasks: arns})
	if err != nil {
		return &callError{describeTasks, err}
	}
	for _, described := range reply.Tasks {
		i := slices.Index(arns, aws.ToString(described.TaskArn))
		if i < 0 {
			continue
		}
		if service, isService := strings.CutPrefix(aws.ToString(described.Group), "service:"); isService {
			tasks[i].service = service
		}
		for _, attachment := range described.Attachments {
			for _, detail := range attachment.Details {
				if aws.ToString(detail.Name) == "networkInterfaceId" {
					tasks[i].interfaces = append(tasks[i].interfaces, aws.ToString(detail.Value))
				}
			}
		}
	}
	return ecsFailure(describeTasks, reply.Failures)
}
