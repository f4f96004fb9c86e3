package awsdeps

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/aws/smithy-go/middleware"
	"golang.org/x/sync/semaphore"
	"golang.org/x/time/rate"
)

// rateLimit is a token bucket. Each service's numbers are a little below the limit that AWS publishes for an account.
type rateLimit struct {
	burst     int
	perSecond rate.Limit
}

// apiOption returns SDK middleware that makes every call of one client wait for the limit.
func (l rateLimit) apiOption() func(*middleware.Stack) error {
	limiter := rate.NewLimiter(l.perSecond, l.burst)
	return aroundEachCall(func(ctx context.Context) error { return waitForLimiter(ctx, limiter) }, func() {})
}

// maxWaitForDetail is how long a call that only adds detail to a message waits for its rate limit.
const maxWaitForDetail = time.Second

var errSkippedForRateLimit = errors.New("skipped for the rate limit")

// skippingAPIOption is like apiOption, but fails a call that would wait longer than maxWaitForDetail. KMS tells the
// last use of five keys a second, for example, and a hundred such dates are not worth a preview of twenty seconds.
func (l rateLimit) skippingAPIOption() func(*middleware.Stack) error {
	limiter := rate.NewLimiter(l.perSecond, l.burst)
	wait := func(ctx context.Context) error {
		bounded, cancel := context.WithTimeout(ctx, maxWaitForDetail)
		defer cancel()
		if limiter.Wait(bounded) == nil {
			return nil
		}
		return cmp.Or(ctx.Err(), errSkippedForRateLimit)
	}
	return aroundEachCall(wait, func() {})
}

// limitConcurrency returns SDK middleware that bounds the calls in flight, for a service that publishes no rate
// limit.
func limitConcurrency(calls int64) func(*middleware.Stack) error {
	slots := semaphore.NewWeighted(calls)
	return aroundEachCall(func(ctx context.Context) error { return slots.Acquire(ctx, 1) }, func() { slots.Release(1) })
}

func aroundEachCall(enter func(context.Context) error, leave func()) func(*middleware.Stack) error {
	wait := func(
		ctx context.Context, in middleware.InitializeInput, next middleware.InitializeHandler,
	) (middleware.InitializeOutput, middleware.Metadata, error) {
		if err := enter(ctx); err != nil {
			return middleware.InitializeOutput{}, middleware.Metadata{}, err
		}
		defer leave()
		return next.HandleInitialize(ctx, in)
	}
	return func(stack *middleware.Stack) error {
		return stack.Initialize.Add(middleware.InitializeMiddlewareFunc("RateLimit", wait), middleware.Before)
	}
}

// waitForLimiter waits until the limiter allows a call. A limiter fails at once, with an error of its own, when the
// wait would pass the deadline. That error becomes context.DeadlineExceeded, which Explain knows.
func waitForLimiter(ctx context.Context, limiter *rate.Limiter) error {
	if limiter.Wait(ctx) == nil {
		return nil
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	return context.DeadlineExceeded
}
