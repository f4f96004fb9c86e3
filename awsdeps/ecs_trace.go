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

// isECSTrunk spots the interface that carries those of an instance's tasks. It is described like them, but no task lists it.
func isECSTrunk(n *netInterface) bool {
	return n.interfaceType == "trunk" && attachmentDescription.MatchString(n.description)
}

func (s *ecsService) holder() Holder {
	return Holder{Type: awsterms.ECSService, ID: s.arn, Name: s.cluster + "/" + s.name, Keys: []string{s.arn}}
}

func (t ecsTask) oneOffHolder() Holder {
	return Holder{Type: awsterms.ECSTask, ID: t.arn, Name: t.cluster + "/" + awsterms.LastSegment(t.arn), Grip: Loose, Note: "is a one-off task that may finish in time"}
}

// trace attributes task interfaces by their tags, else through their task, else by a service's settings.
// It then reports the services that name an id without holding an interface, and ends the search.
func (s *ecsSearch) trace(interfaces []*netInterface, found *usageSet) {
	tasks := map[string]ecsTask{}
	var untagged, unplaced, undescribed []*netInterface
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
	explained := map[string]bool{}
	for _, n := range interfaces {
		task, placed := tasks[n.id]
		if !placed {
			unplaced = append(unplaced, n)
			continue
		}
		service := services[task.cluster+"/"+task.service]
		s.traceByTask(n, task, service, found)
		if service != nil {
			explained[service.arn] = true
		} else if task.service != "" {
			undescribed = append(undescribed, n)
		}
	}
	found.addOwnerGap(undescribed, describeErr)

	servicesErr := s.finishServiceScan(len(unplaced) > 0)
	candidates := slices.DeleteFunc(slices.Clone(s.services), func(service *ecsService) bool { return explained[service.arn] })
	slices.SortFunc(candidates, func(a, b *ecsService) int { return strings.Compare(a.arn, b.arn) })
	unplaced = traceBySettings(unplaced, candidates, found)
	found.addOwnerGap(unplaced, tasksErr)
	found.addOwnerGap(unplaced, servicesErr)
	if s.scansIdle {
		found.addGap(s.ids, DanglersUnseen, servicesErr)
		s.addIdleServices(found)
	}
}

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
			if moved := len(service.groups) > 0 && !slices.Contains(service.references, id); moved || !service.active || service.desired == 0 {
				holder.Grip, holder.Note = Loose, "is draining the tasks that use it"
			}
			found.addHolder(id, holder)
		}
	}
}

// traceBySettings gives interfaces to the services whose settings would have made them, and returns the rest.
func traceBySettings(interfaces []*netInterface, services []*ecsService, found *usageSet) (rest []*netInterface) {
	fitting := map[*ecsService][]*netInterface{}
	owners := map[*netInterface][]*ecsService{}
	for _, n := range interfaces {
		for _, service := range services {
			if service.active && service.desired > 0 && n.matches(service.groups, service.subnets) {
				fitting[service], owners[n] = append(fitting[service], n), append(owners[n], service)
			}
		}
	}
	for _, n := range interfaces {
		desired, most := 0, 0
		for _, service := range owners[n] {
			desired, most = desired+service.desired, most+max(service.desired, service.running)
		}
		// More interfaces than the services have tasks: the surplus belongs to someone else.
		if len(owners[n]) == 0 || len(fitting[owners[n][0]]) > most {
			rest = append(rest, n)
			found.addInterfaceOwner(n, untracedInterface(n, Loose, "belongs to an ECS task that was not found"))
		}
		for _, service := range owners[n] {
			holder := service.holder()
			// A running task has the service's groups, but may sit in any one of its subnets.
			counted := len(fitting[service]) >= desired
			for _, id := range n.heldIDs() {
				holder.Interfaces, holder.Grip, holder.Note = []string{n.id}, Firm, ""
				if !counted && (service.running == 0 || id == n.subnet) {
					holder.Grip, holder.Note = Loose, "has matching settings, but its tasks were not found"
				}
				found.addHolder(id, holder)
			}
		}
	}
	return rest
}

// addIdleServices adds every service that names an id. Where it also holds an interface, that firmer grip stands.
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
