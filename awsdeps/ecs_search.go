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

// ecsSearch is one lookup's search through the ECS clusters. ECS has no call that says which services or tasks use a
// security group, so the clusters have to be read one by one.
//
// ECS limits service reads and task reads separately. The search therefore reads services from the last cluster
// backwards while it reads tasks from the first cluster onwards, which reaches any cluster sooner than one scan
// would.
type ecsSearch struct {
	ctx     context.Context
	client  *Client
	ids     []string
	wanted  map[string]bool
	started time.Time
	// scansIdle is set when services that run no task are wanted too.
	scansIdle bool

	// These fields belong to the scan of services. servicesDone is nil until that scan starts.
	stopServices context.CancelFunc
	servicesDone chan struct{}
	servicesErr  error
	// promisingClusters receives each cluster in which a service refers to a wanted id. The scan of tasks reads
	// those clusters out of turn.
	promisingClusters chan string

	mu       sync.Mutex
	services []*ecsService
}

// startECSSearch returns a search that is already scanning for idle services, if the options ask for them. The caller
// must end the search by calling trace.
func (c *Client) startECSSearch(ctx context.Context, ids []string) *ecsSearch {
	s := c.newECSSearch(ctx, ids)
	s.scansIdle = c.options.IdleScan > 0 && !c.options.BlockersOnly
	if s.scansIdle {
		s.startServiceScan()
	}
	return s
}

// newECSSearch returns a search that ignores idle services, and so makes no call until it has an interface to trace.
func (c *Client) newECSSearch(ctx context.Context, ids []string) *ecsSearch {
	s := &ecsSearch{ctx: ctx, client: c, ids: ids, wanted: map[string]bool{}, started: time.Now()}
	for _, id := range ids {
		s.wanted[id] = true
	}
	return s
}

// orderedClusters returns the names of all clusters. The clusters in likely and in Options.LikelyClusters come first.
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

// startServiceScan starts to read the services of every cluster in the background, unless that has already started.
func (s *ecsSearch) startServiceScan() {
	if s.servicesDone != nil {
		return
	}
	ctx, stop := context.WithCancel(s.ctx)
	s.stopServices = stop
	s.servicesDone = make(chan struct{})
	s.promisingClusters = make(chan string, ecsPageSize)
	go func() {
		defer close(s.servicesDone)
		defer close(s.promisingClusters)
		err := parallel.Catch(func() { s.servicesErr = s.readServices(ctx) })
		if err != nil {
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

// visitClusters calls visit for each cluster, but gives up after fanOut failures in a row. The cause is then probably
// a denied action, and more calls would only use up the rate limit.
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
		if err != nil {
			failures++
		} else {
			failures = 0
		}
		return err
	})
}

// findTasks reads the tasks of the clusters until it has found the task of every interface. The result is keyed by
// the interface's id.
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
				// The scan above visits this cluster too, and reports the failure if the cluster is still needed.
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

// finishServiceScan waits for the scan of services. If the scan is needed to trace an interface, it runs to its end.
// Otherwise it is stopped when the time in Options.IdleScan is up.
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
		return setupError(fmt.Sprintf("the search for idle ECS services used up its %s: "+
			"raise `idleScanSeconds`, or set `scanIdleServices` to false", budget))
	}
	return s.servicesErr
}
