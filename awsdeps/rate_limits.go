package awsdeps

import (
	"context"

	"github.com/aws/smithy-go/middleware"
	"golang.org/x/sync/semaphore"
	"golang.org/x/time/rate"
)

// rateLimit is a token bucket, a little inside the one that a service publishes for an account.
type rateLimit struct {
	burst     int
	perSecond rate.Limit
}

// apiOption paces every call of one client.
func (l rateLimit) apiOption() func(*middleware.Stack) error {
	limiter := rate.NewLimiter(l.perSecond, l.burst)
	return aroundEachCall(func(ctx context.Context) error { return waitForLimiter(ctx, limiter) }, func() {})
}

// limitConcurrency bounds the calls in flight, for a service that publishes no rate.
func limitConcurrency(calls int64) func(*middleware.Stack) error {
	slots := semaphore.NewWeighted(calls)
	return aroundEachCall(func(ctx context.Context) error { return slots.Acquire(ctx, 1) }, func() { slots.Release(1) })
}

func aroundEachCall(enter func(context.Context) error, leave func()) func(*middleware.Stack) error {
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

// waitForLimiter waits for the rate limit. The limiter refuses at once when the wait would outlast the deadline.
func waitForLimiter(ctx context.Context, limiter *rate.Limiter) error {
	if limiter.Wait(ctx) == nil {
		return nil
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	return context.DeadlineExceeded
}
