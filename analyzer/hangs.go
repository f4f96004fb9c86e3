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

// startWatching explains the deletes that hang, beside the update. It spends nothing of the run's deadline.
func (s *server) startWatching(ctx context.Context) {
	update := s.update(ctx)
	if !s.guard.MayHang(update) {
		return
	}
	ctx, s.stopWatching = context.WithCancel(s.ctx)
	watched := watchedUpdate{s, update}
	s.background.Go(func() {
		// A bug here must not fail the update.
		_ = parallel.Catch(func() { watch.Run(ctx, watched) })
	})
}

// watchedUpdate holds the server's lock only to read what has registered, and never while it waits.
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

func (w watchedUpdate) Explain(ctx context.Context, hanging, deleting []pulumicli.Resource) (accounts []watch.Explanation) {
	if !w.coversAny(hanging) {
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
	now := stack.Update()
	for _, provider := range w.providerGoals() {
		now.Register(provider)
	}
	var subjects []*plan.Change
	for _, change := range now.Changes {
		if change.Old == nil || !slices.Contains(deleting, identify(change.Old)) {
			continue
		}
		change.Op, change.Order = plan.Delete, plan.DeleteFirst
		if slices.Contains(hanging, identify(change.Old)) && kinds.MayHang(change.Type) {
			subjects = append(subjects, change)
		}
	}
	for _, hang := range w.s.guard.ExplainHangs(ctx, now, subjects) {
		accounts = append(accounts, watch.Explanation{Resource: identify(hang.Old), Message: hang.Message, Fingerprint: hang.Fingerprint})
	}
	return accounts
}

// coversAny spares a second export for the slow delete of something else, such as a database.
func (w watchedUpdate) coversAny(hanging []pulumicli.Resource) bool {
	w.s.mu.Lock()
	defer w.s.mu.Unlock()
	return slices.ContainsFunc(w.update.Changes, func(change *plan.Change) bool {
		isHanging := func(r pulumicli.Resource) bool { return r.ID == change.Old.ID }
		return change.Old != nil && kinds.MayHang(change.Type) && slices.ContainsFunc(hanging, isHanging)
	})
}

// providerGoals have in the clear the credentials that the state has encrypted.
func (w watchedUpdate) providerGoals() []*plan.Registration {
	w.s.mu.Lock()
	defer w.s.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(w.s.goals), func(goal *plan.Registration) bool { return !isProvider(goal) })
}

func (w watchedUpdate) Log(ctx context.Context, account watch.Explanation) {
	w.s.engine.log(ctx, plan.URN(account.Resource.URN), packName+": "+account.Message, false)
}

func identify(old *plan.Record) pulumicli.Resource {
	return pulumicli.Resource{URN: string(old.URN), ID: old.ID}
}
