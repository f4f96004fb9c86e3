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

// shortWaitKey marks a context whose calls wait at most shortWait for a rate limit.
type shortWaitKey struct{}

const shortWait = time.Second

var errSkippedForRateLimit = errors.New("skipped for the rate limit")

// withShortWaits returns a context in which a call is skipped if a rate limit would delay it for long. KMS tells the
// last use of five keys a second, for example, and a hundred such dates are not worth a preview of twenty seconds.
func withShortWaits(ctx context.Context) context.Context {
	return context.WithValue(ctx, shortWaitKey{}, true)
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
// wait would pass the deadline. That error is replaced with one that Explain knows.
func waitForLimiter(ctx context.Context, limiter *rate.Limiter) error {
	waitCtx, tooLong := ctx, context.DeadlineExceeded
	if ctx.Value(shortWaitKey{}) != nil {
		var cancel context.CancelFunc
		waitCtx, cancel = context.WithTimeout(ctx, shortWait)
		defer cancel()
		tooLong = errSkippedForRateLimit
	}
	if limiter.Wait(waitCtx) == nil {
		return nil
	}
	return cmp.Or(ctx.Err(), tooLong)
}
