package awsdeps

import (
	"context"

	"github.com/aws/smithy-go/middleware"
	"golang.org/x/sync/semaphore"
	"golang.org/x/time/rate"
)

// limit is a token bucket, a little inside the one that a service publishes for an account.
type limit struct {
	burst     int
	perSecond rate.Limit
}

var (
	elbLimit     = limit{38, 9.5}
	route53Limit = limit{48, 9.5}
	logsLimit    = limit{10, 9.5}
	eventsLimit  = limit{45, 45}
)

// apply paces every call of one client.
func (l limit) apply() func(*middleware.Stack) error {
	limiter := rate.NewLimiter(l.perSecond, l.burst)
	return gate(func(ctx context.Context) error { return pace(ctx, limiter) }, func() {})
}

// atOnce bounds the calls in flight, for a service that publishes no rate.
func atOnce(calls int64) func(*middleware.Stack) error {
	slots := semaphore.NewWeighted(calls)
	return gate(func(ctx context.Context) error { return slots.Acquire(ctx, 1) }, func() { slots.Release(1) })
}

func gate(enter func(context.Context) error, leave func()) func(*middleware.Stack) error {
	wait := func(ctx context.Context, in middleware.InitializeInput, next middleware.InitializeHandler) (middleware.InitializeOutput, middleware.Metadata, error) {
		if err := enter(ctx); err != nil {
			return middleware.InitializeOutput{}, middleware.Metadata{}, err
		}
		defer leave()
		return next.HandleInitialize(ctx, in)
	}
	return func(stack *middleware.Stack) error {
		return stack.Initialize.Add(middleware.InitializeMiddlewareFunc("Gate", wait), middleware.Before)
	}
}

// pace waits for the rate limit. The limiter refuses at once when the wait would outlast the deadline.
func pace(ctx context.Context, limiter *rate.Limiter) error {
	if limiter.Wait(ctx) == nil {
		return nil
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	return context.DeadlineExceeded
}
