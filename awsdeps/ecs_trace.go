package awsdeps

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"replaceguard/internal/awsterms"
)

var attachmentDescription = regexp.MustCompile(`^arn:aws[\w-]*:ecs:[^:]*:[^:]*:attachment/`)

func isTaskInterface(n *netInterface) bool {
	return attachmentDescription.MatchString(n.description) && !isECSTrunk(n)
}

// isECSTrunk reports whether this is the trunk interface of a container instance, which carries the interfaces of the
// instance's tasks. A trunk has the same description as a task's interface, but no task lists it.
func isECSTrunk(n *netInterface) bool {
	return n.interfaceType == "trunk" && attachmentDescription.MatchString(n.description)
}

func (s *ecsService) holder() Holder {
	return Holder{Type: awsterms.ECSService, ID: s.arn, Name: s.cluster + "/" + s.name, Keys: []string{s.arn}}
}

func (t ecsTask) oneOffHolder() Holder {
	return Holder{
		Type: awsterms.ECSTask, ID: t.arn, Name: t.cluster + "/" + awsterms.LastSegment(t.arn),
		Grip: Loose, Note: "is a one-off task that may finish in time",
	}
}

// trace records the ECS service or task that owns each interface. It tries the interface's tags, then the task that
// has the interface, and last the services whose network configuration matches. It then adds the idle services, which
// refer to an id without having an interface there, and ends the search.
func (s *ecsSearch) trace(interfaces []*netInterface, found *usageSet) {
	tasks := map[string]ecsTask{}
	var untagged, withoutTask, undescribed []*netInterface
	for _, n := range interfaces {
		if n.ecsCluster != "" && n.ecsService != "" {
			tasks[n.id] = ecsTask{cluster: n.ecsCluster, service: n.ecsService}
		} else {
			untagged = append(untagged, n)
		}
	}
	var tasksErr error
	if len(untagged) > 0 {
		var located map[string]ecsTask
		located, tasksErr = s.findTasks(untagged)
		maps.Copy(tasks, located)
	}
	services, describeErr := s.describeOwners(tasks)
	traced := map[string]bool{}
	for _, n := range interfaces {
		task, hasTask := tasks[n.id]
		if !hasTask {
			withoutTask = append(withoutTask, n)
			continue
		}
		service := services[task.cluster+"/"+task.service]
		s.traceByTask(n, task, service, found)
		if service != nil {
			traced[service.arn] = true
		} else if task.service != "" {
			undescribed = append(undescribed, n)
		}
	}
	found.addOwnerGap(undescribed, describeErr)

	servicesErr := s.finishServiceScan(len(withoutTask) > 0)
	candidates := slices.DeleteFunc(slices.Clone(s.services), func(service *ecsService) bool {
		return traced[service.arn]
	})
	slices.SortFunc(candidates, func(a, b *ecsService) int { return strings.Compare(a.arn, b.arn) })
	withoutTask = traceBySettings(withoutTask, candidates, found)
	found.addOwnerGap(withoutTask, tasksErr)
	found.addOwnerGap(withoutTask, servicesErr)
	if s.scansIdle {
		found.addGap(s.ids, DanglersUnseen, servicesErr)
		s.addIdleServices(found)
	}
}

// describeOwners returns the services that the tasks belong to, keyed by "cluster/service".
func (s *ecsSearch) describeOwners(tasks map[string]ecsTask) (map[string]*ecsService, error) {
	names := map[string]map[string]bool{}
	for _, task := range tasks {
		if task.service == "" {
			continue
		}
		if names[task.cluster] == nil {
			names[task.cluster] = map[string]bool{}
		}
		names[task.cluster][task.service] = true
	}
	var mu sync.Mutex
	services := map[string]*ecsService{}
	err := forAll(slices.Sorted(maps.Keys(names)), func(cluster string) error {
		described, err := s.client.ecs.describeServices(s.ctx, cluster, slices.Sorted(maps.Keys(names[cluster])))
		mu.Lock()
		defer mu.Unlock()
		for _, service := range described {
			services[cluster+"/"+service.name] = service
		}
		return err
	})
	return services, err
}

func (s *ecsSearch) traceByTask(n *netInterface, task ecsTask, service *ecsService, found *usageSet) {
	switch {
	case task.service == "":
		found.addInterfaceOwner(n, task.oneOffHolder())
	case service == nil:
		unread := ecsService{cluster: task.cluster, name: task.service}
		unread.arn = s.client.arn("ecs", n.account, "service/"+task.cluster+"/"+task.service)
		holder := unread.holder()
		holder.Grip, holder.Note = Loose, "could not be described, so its tasks may be draining"
		found.addInterfaceOwner(n, holder)
	default:
		for _, id := range n.heldIDs() {
			holder := service.holder()
			holder.Interfaces = []string{n.id}
			movedAway := len(service.groups) > 0 && !slices.Contains(service.references, id)
			if movedAway || !service.active || service.desired == 0 {
				holder.Grip, holder.Note = Loose, "is draining the tasks that use it"
			}
			found.addHolder(id, holder)
		}
	}
}

// traceBySettings traces each interface to the services whose security groups and subnets match it. It returns the
// interfaces that no service accounts for.
func traceBySettings(interfaces []*netInterface, services []*ecsService, found *usageSet) (rest []*netInterface) {
	matching := map[*ecsService][]*netInterface{}
	owners := map[*netInterface][]*ecsService{}
	for _, n := range interfaces {
		for _, service := range services {
			if service.active && service.desired > 0 && n.matches(service.groups, service.subnets) {
				matching[service] = append(matching[service], n)
				owners[n] = append(owners[n], service)
			}
		}
	}
	for _, n := range interfaces {
		desired, maxTasks := 0, 0
		for _, service := range owners[n] {
			desired += service.desired
			maxTasks += max(service.desired, service.running)
		}
		// If there are more interfaces than the services have tasks, the surplus belongs to someone else.
		if len(owners[n]) == 0 || len(matching[owners[n][0]]) > maxTasks {
			rest = append(rest, n)
			found.addInterfaceOwner(n, untracedInterface(n, Loose, "belongs to an ECS task that was not found"))
		}
		for _, service := range owners[n] {
			holder := service.holder()
			// A running task has all of the service's groups, but is in only one of its subnets. So the subnet is
			// certain only if there is an interface for every task that the matching services want.
			enoughInterfaces := len(matching[service]) >= desired
			for _, id := range n.heldIDs() {
				holder.Interfaces = []string{n.id}
				holder.Grip, holder.Note = Firm, ""
				if !enoughInterfaces && (service.running == 0 || id == n.subnet) {
					holder.Grip, holder.Note = Loose, "has matching settings, but its tasks were not found"
				}
				found.addHolder(id, holder)
			}
		}
	}
	return rest
}

// addIdleServices records every active service that refers to an id as a Dangling holder. A service that was also
// found through an interface keeps its firmer grip.
func (s *ecsSearch) addIdleServices(found *usageSet) {
	for _, service := range s.services {
		if !service.active {
			continue
		}
		holder := service.holder()
		holder.Grip, holder.Note = Dangling, "will fail to start its next task"
		for _, id := range service.references {
			found.addHolder(id, holder)
		}
	}
}
