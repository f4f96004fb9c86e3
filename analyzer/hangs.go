package analyzer

import (
	"context"
	"slices"

	"replaceguard/internal/kinds"
	"replaceguard/internal/model"
	"replaceguard/internal/parallel"
	"replaceguard/internal/pulumicli"
	"replaceguard/internal/watch"
	"replaceguard/plan"
)

// startWatching starts a goroutine that logs what holds a delete that hangs during the update. The engine does not wait
// for the goroutine, so its time does not count against the run's deadline.
func (s *server) startWatching(ctx context.Context) {
	update := s.runningUpdate(ctx)
	if !s.guard.MayHang(update) {
		return
	}
	watched := watchedUpdate{s, update}
	s.watcher.start(s.lifetime, func(ctx context.Context) {
		// A bug here must not fail the update.
		_ = parallel.Catch(func() { watch.Run(ctx, watched) })
	})
}

// watchedUpdate implements watch.Update. It takes the server's lock only to read what has registered. Holding the lock
// during an export or an AWS call would stall the update.
type watchedUpdate struct {
	s      *server
	update model.Update
}

func (w watchedUpdate) MayDelete() bool {
	w.s.mu.Lock()
	defer w.s.mu.Unlock()
	return w.s.guard.MayHang(w.update)
}

func (w watchedUpdate) DeletesInProgress(ctx context.Context) ([]pulumicli.Resource, error) {
	ctx, cancel := context.WithTimeout(ctx, w.s.config.Timeout())
	defer cancel()
	dir, stack, err := w.s.name.locate()
	if err != nil {
		return nil, err
	}
	return pulumicli.DeletesInProgress(ctx, dir, stack)
}

func (w watchedUpdate) Explain(ctx context.Context, hanging, deleting []pulumicli.Resource) []watch.Explanation {
	if !w.canExplainAny(hanging) {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, w.s.config.Timeout())
	defer cancel()
	// The state is read again, since a holder can be something that this update has created.
	stack, err := w.s.name.loadWith(ctx, w.s.load)
	if err != nil {
		return nil
	}
	stack.Catalog = kinds.Catalog().Traits
	current := stack.Update()
	for _, provider := range w.providerGoals() {
		current.Register(provider)
	}
	var toExplain []*plan.Change
	for _, change := range current.Changes {
		if change.Old == nil || !slices.Contains(deleting, resourceOf(change.Old)) {
			continue
		}
		// The delete is already running, so no step that is still to come can precede it.
		change.Op, change.Order = plan.Delete, plan.DeleteFirst
		if slices.Contains(hanging, resourceOf(change.Old)) && kinds.MayHang(change.Type) {
			toExplain = append(toExplain, change)
		}
	}
	var explanations []watch.Explanation
	for _, hang := range w.s.guard.ExplainHangs(ctx, current, toExplain) {
		explanations = append(explanations, watch.Explanation{
			Resource: resourceOf(hang.Old), Message: hang.Message, Fingerprint: hang.Fingerprint,
		})
	}
	return explanations
}

// canExplainAny reports whether any hanging delete is of a kind that holders can make hang. It spares a second export
// when a delete is merely slow, as a database's is.
func (w watchedUpdate) canExplainAny(hanging []pulumicli.Resource) bool {
	w.s.mu.Lock()
	defer w.s.mu.Unlock()
	return slices.ContainsFunc(w.update.Changes, func(change *plan.Change) bool {
		isHanging := func(r pulumicli.Resource) bool { return r.ID == change.Old.ID }
		return change.Old != nil && kinds.MayHang(change.Type) && slices.ContainsFunc(hanging, isHanging)
	})
}

// providerGoals returns the providers that the program has registered. A lookup needs their credentials, which are
// encrypted in the state but readable in a registration.
func (w watchedUpdate) providerGoals() []*plan.Registration {
	w.s.mu.Lock()
	defer w.s.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(w.s.goals), func(goal *plan.Registration) bool { return !isProvider(goal) })
}

func (w watchedUpdate) Log(ctx context.Context, explanation watch.Explanation) {
	w.s.engine.log(ctx, plan.URN(explanation.Resource.URN), packName+": "+explanation.Message, false)
}

func resourceOf(old *plan.Record) pulumicli.Resource {
	return pulumicli.Resource{URN: string(old.URN), ID: old.ID}
}
