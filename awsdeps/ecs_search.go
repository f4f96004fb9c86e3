package awsdeps

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"replaceguard/internal/awsterms"
	"replaceguard/internal/parallel"
)

// ecsSearch is one lookup's walk through ECS, which cannot be asked who uses a group.
// Services and tasks have separate rate limits, so one walk reads services from the last cluster backwards
// while the other reads tasks from the first, and together they reach any cluster in a fraction of the time.
type ecsSearch struct {
	ctx     context.Context
	client  *Client
	ids     []string
	wanted  map[string]bool
	started time.Time
	// scansIdle is set when services that run no task are wanted too.
	scansIdle bool

	stopServices context.CancelFunc
	servicesDone chan struct{}
	servicesErr  error
	// promisingClusters receives each cluster in which a service names a wanted id.
	promisingClusters chan string

	mu       sync.Mutex
	services []*ecsService
}

// startECSSearch starts looking for services that name the ids. The caller ends the search with trace.
func (c *Client) startECSSearch(ctx context.Context, ids []string) *ecsSearch {
	s := c.newECSSearch(ctx, ids)
	if s.scansIdle = c.options.IdleScan > 0 && !c.options.BlockersOnly; s.scansIdle {
		s.startServiceScan()
	}
	return s
}

// newECSSearch makes no call until it has a task to trace.
func (c *Client) newECSSearch(ctx context.Context, ids []string) *ecsSearch {
	s := &ecsSearch{ctx: ctx, client: c, ids: ids, wanted: map[string]bool{}, started: time.Now()}
	for _, id := range ids {
		s.wanted[id] = true
	}
	return s
}

// orderedClusters returns the clusters, the likely ones first.
func (s *ecsSearch) orderedClusters(ctx context.Context, likely []string, backwards bool) ([]string, error) {
	all, err := s.client.ecs.clusters(ctx)
	isLikely := map[string]bool{}
	for _, cluster := range slices.Concat(likely, s.client.options.LikelyClusters) {
		isLikely[awsterms.LastSegment(cluster)] = true
	}
	var first, rest []string
	for _, cluster := range all {
		if isLikely[cluster] {
			first = append(first, cluster)
		} else {
			rest = append(rest, cluster)
		}
	}
	if backwards {
		slices.Reverse(rest)
	}
	return append(first, rest...), err
}

func (s *ecsSearch) startServiceScan() {
	if s.servicesDone != nil {
		return
	}
	ctx, stop := context.WithCancel(s.ctx)
	s.stopServices, s.servicesDone, s.promisingClusters = stop, make(chan struct{}), make(chan string, ecsPageSize)
	go func() {
		defer close(s.servicesDone)
		defer close(s.promisingClusters)
		if err := parallel.Catch(func() { s.servicesErr = s.readServices(ctx) }); err != nil {
			s.servicesErr = setupError("the search of ECS failed inside replaceguard: " + err.Error())
		}
	}()
}

func (s *ecsSearch) readServices(ctx context.Context) error {
	clusters, listErr := s.orderedClusters(ctx, nil, true)
	err := visitClusters(clusters, func(cluster string) error {
		services, err := s.client.ecs.services(ctx, cluster)
		services = slices.DeleteFunc(slices.Clone(services), func(service *ecsService) bool {
			return !slices.ContainsFunc(service.references, func(id string) bool { return s.wanted[id] })
		})
		if len(services) > 0 {
			s.mu.Lock()
			s.services = append(s.services, services...)
			s.mu.Unlock()
			select {
			case s.promisingClusters <- cluster:
			default:
			}
		}
		return err
	})
	return errors.Join(listErr, err)
}

// visitClusters visits clusters until a full round of them has failed: the rest would only spend the rate limit.
func visitClusters(clusters []string, visit func(cluster string) error) error {
	var mu sync.Mutex
	failures := 0
	return forAll(clusters, func(cluster string) error {
		mu.Lock()
		hopeless := failures >= fanOut
		mu.Unlock()
		if hopeless {
			return nil
		}
		err := visit(cluster)
		mu.Lock()
		defer mu.Unlock()
		if failures++; err == nil {
			failures = 0
		}
		return err
	})
}

// findTasks walks the clusters' tasks until every interface is found.
func (s *ecsSearch) findTasks(interfaces []*netInterface) (map[string]ecsTask, error) {
	ctx, stop := context.WithCancel(s.ctx)
	defer stop()
	var mu sync.Mutex
	missing, found := map[string]bool{}, map[string]ecsTask{}
	var likely []string
	for _, n := range interfaces {
		missing[n.id] = true
		likely = append(likely, n.ecsCluster)
	}
	visit := func(cluster string) error {
		tasks, err := s.client.ecs.tasks(ctx, cluster)
		mu.Lock()
		defer mu.Unlock()
		for _, task := range tasks {
			for _, id := range task.interfaces {
				if missing[id] {
					found[id] = task
					delete(missing, id)
				}
			}
		}
		if len(missing) == 0 {
			stop()
		}
		return err
	}
	s.startServiceScan()
	var err error
	parallel.Do(func() {
		defer stop()
		clusters, listErr := s.orderedClusters(ctx, distinct(likely), false)
		err = errors.Join(listErr, visitClusters(clusters, visit))
	}, func() {
		for {
			select {
			case cluster, open := <-s.promisingClusters:
				if !open {
					return
				}
				// The walk above reports the failure, if this cluster matters.
				_ = visit(cluster)
			case <-ctx.Done():
				return
			}
		}
	})
	if len(missing) == 0 {
		return found, nil
	}
	return found, err
}

// finishServiceScan ends the walk of services: at its end if it is needed, or else within the budget for idle services.
func (s *ecsSearch) finishServiceScan(needed bool) error {
	if s.servicesDone == nil {
		return nil
	}
	defer s.stopServices()
	budget := s.client.options.IdleScan
	if !s.scansIdle {
		budget = 0
	}
	if !needed {
		timer := time.AfterFunc(budget-time.Since(s.started), s.stopServices)
		defer timer.Stop()
	}
	<-s.servicesDone
	if errors.Is(s.servicesErr, context.Canceled) && s.ctx.Err() == nil {
		return setupError(fmt.Sprintf("the search for idle ECS services used up its %s: raise `idleScanSeconds`, or set `scanIdleServices` to false", budget))
	}
	return s.servicesErr
}
