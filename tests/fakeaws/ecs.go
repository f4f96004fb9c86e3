package fakeaws

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

var ecsService = &service{
	name:        "ecs",
	sdkID:       "ECS",
	endpointKey: "ecs",
	protocol:    jsonProtocol,
	handlers: map[string]handler{
		"DescribeCapacityProviders":  (*World).describeCapacityProviders,
		"DescribeClusters":           (*World).describeClusters,
		"DescribeContainerInstances": (*World).describeContainerInstances,
		"DescribeServices":           (*World).describeServices,
		"DescribeTasks":              (*World).describeTasks,
		"ListClusters":               (*World).listClusters,
		"ListContainerInstances":     (*World).listContainerInstances,
		"ListServices":               (*World).listServices,
		"ListTasks":                  (*World).listTasks,
	},
}

var (
	ecsPages     = pageLimits{"maxResults", 1, 100, 100}
	servicePages = pageLimits{"maxResults", 1, 100, 10}
)

// Cluster is an ECS cluster.
type Cluster struct {
	Services []Service
	Tasks    []Task
	// Providers are names of capacity providers, and Instances ids of the registered instances.
	Providers, Instances []string
}

// Service is an ECS service. Its cluster is "default" and its status "ACTIVE" unless set.
type Service struct {
	Cluster, Name, Status, Provider string
	Groups, Subnets, TargetGroups   []string
	// Running tasks are added with the service. Desired is Running unless set.
	Running, Desired int
	// Tagged puts ECS's managed tags on the interfaces of those tasks.
	Tagged bool
	// TaskSet keeps the settings on a task set, as CodeDeploy does.
	TaskSet bool
	// Alternate is the second target group of ECS's own blue/green deployments.
	Alternate string
}

// Task is an ECS task. A task without a Service is a standalone task.
type Task struct {
	ID, Cluster, Service, Subnet string
	Groups                       []string
	Tagged                       bool
	// Stopping tasks keep their interface but are not listed.
	Stopping bool
	// Interface is the id of the interface that is added with the task.
	Interface string
}

// AddCluster returns the cluster of that name, which it adds if need be.
func (w *World) AddCluster(name string) *Cluster { return entry(&w.Clusters, name) }

// AddService returns the service's ARN.
func (w *World) AddService(s Service) string {
	s.Cluster = cmp.Or(s.Cluster, "default")
	s.Subnets = orDefaultSubnet(s.Subnets)
	s.Desired = cmp.Or(s.Desired, s.Running)
	cluster := w.AddCluster(s.Cluster)
	cluster.Services = append(cluster.Services, s)
	for i := range s.Running {
		w.AddTask(Task{
			Cluster: s.Cluster,
			Service: s.Name,
			Subnet:  s.Subnets[i%len(s.Subnets)],
			Groups:  s.Groups,
			Tagged:  s.Tagged,
		})
	}
	return w.serviceARN(s)
}

// AddTask returns the task's ARN.
func (w *World) AddTask(task Task) string {
	task.ID, task.Cluster = cmp.Or(task.ID, w.hex(32)), cmp.Or(task.Cluster, "default")
	n := Interface{
		ID:          task.Interface,
		Description: w.arn("ecs", "attachment/"+w.uuid()),
		Requester:   "ecs",
		Subnet:      task.Subnet,
		Groups:      task.Groups,
	}
	if task.Tagged {
		n.Tags = map[string]string{"aws:ecs:clusterName": task.Cluster}
		if task.Service != "" {
			n.Tags["aws:ecs:serviceName"] = task.Service
		}
	}
	task.Interface = w.AddInterface(n)
	cluster := w.AddCluster(task.Cluster)
	cluster.Tasks = append(cluster.Tasks, task)
	return w.taskARN(task)
}

func (w *World) serviceARN(s Service) string { return w.arn("ecs", "service/"+s.Cluster+"/"+s.Name) }
func (w *World) taskARN(t Task) string       { return w.arn("ecs", "task/"+t.Cluster+"/"+t.ID) }

func lastSegment(arn string) string { return arn[strings.LastIndex(arn, "/")+1:] }

func (w *World) cluster(r *request) *Cluster {
	if cluster := w.Clusters[cmp.Or(lastSegment(r.Params.Get("cluster")), "default")]; cluster != nil {
		return cluster
	}
	r.fail("ClusterNotFoundException")
	return &Cluster{}
}

func arnPage(field string, arns []string, token string) string {
	return jsonPage(field, "nextToken", token, arns)
}

func (w *World) listClusters(r *request) string {
	page, token := paged(r, ecsPages, slices.Sorted(maps.Keys(w.Clusters)), nil)
	return arnPage("clusterArns", mapped(page, func(name string) string { return w.arn("ecs", "cluster/"+name) }), token)
}

func (w *World) listServices(r *request) string {
	page, token := paged(r, servicePages, w.cluster(r).Services, func(s *Service) bool { return s.Status != "INACTIVE" })
	return arnPage("serviceArns", mapped(page, w.serviceARN), token)
}

func (w *World) listTasks(r *request) string {
	page, token := paged(r, ecsPages, w.cluster(r).Tasks, func(t *Task) bool { return !t.Stopping })
	return arnPage("taskArns", mapped(page, w.taskARN), token)
}

// described answers an ECS call that asks for a limited number of items by name or ARN. ECS reports an item that it
// does not find under "failures", in a reply that succeeds.
func described[T, U any](r *request, field string, most int, items []T, name func(T) string, render func(T) U) string {
	asked := r.Params[field]
	if len(asked) == 0 || len(asked) > most {
		return r.fail("InvalidParameterException")
	}
	found, failures := []U{}, []map[string]string{}
	for _, arn := range asked {
		wanted := lastSegment(arn)
		if i := slices.IndexFunc(items, func(item T) bool { return name(item) == wanted }); i >= 0 {
			found = append(found, render(items[i]))
		} else {
			failures = append(failures, map[string]string{"arn": arn, "reason": "MISSING"})
		}
	}
	return "{" + toJSON(field) + ":" + toJSON(found) + `,"failures":` + toJSON(failures) + "}"
}

type serviceSettings struct {
	Status        string                         `json:"status"`
	Network       map[string]map[string][]string `json:"networkConfiguration,omitempty"`
	LoadBalancers []serviceBalancer              `json:"loadBalancers,omitempty"`
}

type serviceBalancer struct {
	TargetGroup string            `json:"targetGroupArn"`
	Advanced    map[string]string `json:"advancedConfiguration,omitempty"`
}

func (s Service) balancer(targetGroup string) serviceBalancer {
	if s.Alternate == "" {
		return serviceBalancer{TargetGroup: targetGroup}
	}
	return serviceBalancer{targetGroup, map[string]string{"alternateTargetGroupArn": s.Alternate}}
}

type serviceReply struct {
	serviceSettings
	ARN      string              `json:"serviceArn"`
	Name     string              `json:"serviceName"`
	Desired  int                 `json:"desiredCount"`
	Running  int                 `json:"runningCount"`
	Strategy []map[string]string `json:"capacityProviderStrategy"`
	TaskSets []serviceSettings   `json:"taskSets,omitempty"`
}

func (w *World) describeServices(r *request) string {
	name := func(s Service) string { return s.Name }
	return described(r, "services", 10, w.cluster(r).Services, name, func(s Service) serviceReply {
		settings := serviceSettings{
			Status: "PRIMARY",
			Network: map[string]map[string][]string{
				"awsvpcConfiguration": {"securityGroups": s.Groups, "subnets": s.Subnets},
			},
			LoadBalancers: mapped(s.TargetGroups, s.balancer),
		}
		reply := serviceReply{
			ARN:      w.serviceARN(s),
			Name:     s.Name,
			Desired:  s.Desired,
			Running:  s.Running,
			Strategy: []map[string]string{{"capacityProvider": s.Provider}},
		}
		if s.TaskSet {
			reply.TaskSets = []serviceSettings{settings}
		} else {
			reply.serviceSettings = settings
		}
		reply.Status = cmp.Or(s.Status, "ACTIVE")
		return reply
	})
}

type taskReply struct {
	ARN         string                           `json:"taskArn"`
	Group       string                           `json:"group"`
	Attachments []map[string][]map[string]string `json:"attachments"`
}

func (w *World) describeTasks(r *request) string {
	return described(r, "tasks", 100, w.cluster(r).Tasks, func(t Task) string { return t.ID }, func(t Task) taskReply {
		reply := taskReply{ARN: w.taskARN(t), Group: "family:job"}
		if t.Service != "" {
			reply.Group = "service:" + t.Service
		}
		detail := map[string]string{"name": "networkInterfaceId", "value": t.Interface}
		reply.Attachments = []map[string][]map[string]string{{"details": {detail}}}
		return reply
	})
}
