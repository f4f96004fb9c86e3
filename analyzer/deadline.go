package analyzer

import (
	"context"
	"errors"
	"time"

	"replaceguard/internal/kinds"
	"replaceguard/internal/parallel"
	"replaceguard/plan"
)

// budget is the one deadline of a run. It counts only the time for which the engine is kept waiting,
// so that a slow program or a long update does not use it up.
type budget struct{ spent time.Duration }

func (b *budget) spend(ctx context.Context, limit time.Duration, work func(context.Context)) {
	ctx, cancel := context.WithTimeout(ctx, limit-b.spent)
	defer cancel()
	started := time.Now()
	defer func() { b.spent += time.Since(started) }()
	work(ctx)
}

// renew gives the next step of an update the whole time again, so that an update of any size can be judged while AWS
// answers. Once a step has run out of time, the budget stays spent, and the later steps do not each wait as long.
func (b *budget) renew(limit time.Duration) {
	if b.spent < limit {
		b.spent = 0
	}
}

var errOutOfTime = errors.New("it outlasted `timeoutSeconds`")

// pendingState is an export that runs in the background while the program does.
type pendingState struct {
	cancel context.CancelCauseFunc
	done   chan struct{}
	stack  plan.Stack
	err    error
}

func startLoading(ctx context.Context, load func(context.Context) (plan.Stack, error)) *pendingState {
	ctx, cancel := context.WithCancelCause(ctx)
	p := &pendingState{cancel: cancel, done: make(chan struct{})}
	go func() {
		defer close(p.done)
		if err := parallel.Catch(func() { p.stack, p.err = load(ctx) }); err != nil {
			p.err = err
		}
	}()
	return p
}

// wait returns the result of the export. If ctx ends first, wait kills the export's process.
func (p *pendingState) wait(ctx context.Context) (plan.Stack, error) {
	select {
	case <-p.done:
	case <-ctx.Done():
		p.cancel(errOutOfTime)
		<-p.done
	}
	return p.stack, p.err
}

// parseAhead parses the properties that the checks will read, while the engine is busy with the program. A record
// otherwise parses and caches them on first use, and the engine would wait for that at each step of an update. Most
// steps of an update never read the old outputs, so those are parsed ahead only in a preview.
func parseAhead(ctx context.Context, state *plan.State, isPreview bool) {
	if state == nil {
		return
	}
	for _, record := range state.Records {
		if ctx.Err() != nil {
			return
		}
		if kinds.Catalog().Traits(record.Type) == nil || record.Inputs == nil || record.Outputs == nil {
			continue
		}
		record.Inputs()
		if isPreview {
			record.Outputs()
		}
	}
}
