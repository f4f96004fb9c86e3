package awsdeps

import (
	"context"
	"errors"
	"net/http/httptrace"
	"sync/atomic"

	"github.com/aws/smithy-go/middleware"
)

// mostRedirects is the limit that net/http has by default.
const mostRedirects = 10

var errEndlessRedirects = errors.New("too many redirects")

// limitRedirects ends a call that is redirected again and again. The SDK's HTTP client follows a 307 or a 308 without
// limit and has no option for one, so a proxy that redirects to itself would get thousands of requests before the deadline.
func limitRedirects(stack *middleware.Stack) error {
	return stack.Deserialize.Add(middleware.DeserializeMiddlewareFunc("LimitRedirects", countReplies), middleware.Before)
}

// countReplies wraps one attempt of a call, in which each reply but the last is a redirect.
func countReplies(
	ctx context.Context, in middleware.DeserializeInput, next middleware.DeserializeHandler,
) (middleware.DeserializeOutput, middleware.Metadata, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	var replies atomic.Int32
	trace := &httptrace.ClientTrace{GotFirstResponseByte: func() {
		if replies.Add(1) == mostRedirects {
			cancel()
		}
	}}
	out, metadata, err := next.HandleDeserialize(httptrace.WithClientTrace(ctx, trace), in)
	if err != nil && replies.Load() >= mostRedirects {
		err = errEndlessRedirects
	}
	return out, metadata, err
}
