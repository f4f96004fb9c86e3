package awsread

import (
	"bufio"
	"context"
	"errors"
	"io"
	"net/http"
	"regexp"
	"strings"

	"github.com/aws/smithy-go/middleware"
	smithyhttp "github.com/aws/smithy-go/transport/http"
)

var (
	errNotAWS    = errors.New("the reply is not AWS's")
	responseRoot = regexp.MustCompile(`<\w+Response[\s/>]`)
)

// rejectForeignReplies fails a successful XML call whose body is something else, such as a proxy's login page.
// The SDK would read that as an empty list, and a held resource would look clear.
func rejectForeignReplies(stack *middleware.Stack) error {
	return stack.Deserialize.Add(middleware.DeserializeMiddlewareFunc("RejectForeignReplies", checkReply), middleware.After)
}

func checkReply(ctx context.Context, in middleware.DeserializeInput, next middleware.DeserializeHandler) (middleware.DeserializeOutput, middleware.Metadata, error) {
	out, metadata, err := next.HandleDeserialize(ctx, in)
	request, _ := in.Request.(*smithyhttp.Request)
	reply, _ := out.RawResponse.(*smithyhttp.Response)
	if err != nil || request == nil || reply == nil || reply.StatusCode >= http.StatusMultipleChoices ||
		!strings.HasPrefix(request.Header.Get("Content-Type"), "application/x-www-form-urlencoded") {
		return out, metadata, err
	}
	const rootWithin = 512
	body := bufio.NewReaderSize(reply.Body, rootWithin)
	reply.Body = struct {
		io.Reader
		io.Closer
	}{body, reply.Body}
	if start, err := body.Peek(rootWithin); err != nil && !errors.Is(err, io.EOF) {
		return out, metadata, errors.Join(err, reply.Body.Close())
	} else if !responseRoot.Match(start) {
		return out, metadata, errors.Join(errNotAWS, reply.Body.Close())
	}
	return out, metadata, nil
}
