package awsread

import (
	"bufio"
	"context"
	"errors"
	"io"
	"net/http"
	"regexp"
	"slices"

	awsmiddleware "github.com/aws/aws-sdk-go-v2/aws/middleware"
	"github.com/aws/smithy-go/middleware"
	smithyhttp "github.com/aws/smithy-go/transport/http"
)

var (
	errNotAWS = errors.New("the reply is not AWS's")
	xmlReply  = regexp.MustCompile(`<\w+(Response|Result|Configuration)[\s/>]`)
	jsonReply = regexp.MustCompile(`^\s*\{`)
)

var jsonServices = []string{"ACM", "Batch", "CloudWatch Logs", "DynamoDB", "ECR", "ECS", "EventBridge", "Lambda", "Resource Groups Tagging API", "Secrets Manager"}

// rejectForeignReplies fails a successful call whose body is something else, such as a proxy's login page.
// The SDK would read that as an empty list, and a held resource would look clear.
func rejectForeignReplies(stack *middleware.Stack) error {
	return stack.Deserialize.Add(middleware.DeserializeMiddlewareFunc("RejectForeignReplies", checkReply), middleware.After)
}

func checkReply(ctx context.Context, in middleware.DeserializeInput, next middleware.DeserializeHandler) (middleware.DeserializeOutput, middleware.Metadata, error) {
	out, metadata, err := next.HandleDeserialize(ctx, in)
	reply, _ := out.RawResponse.(*smithyhttp.Response)
	if err != nil || reply == nil || reply.StatusCode >= http.StatusMultipleChoices {
		return out, metadata, err
	}
	expected := xmlReply
	if slices.Contains(jsonServices, awsmiddleware.GetServiceID(ctx)) {
		expected = jsonReply
	}
	const rootWithin = 512
	body := bufio.NewReaderSize(reply.Body, rootWithin)
	reply.Body = struct {
		io.Reader
		io.Closer
	}{body, reply.Body}
	if start, err := body.Peek(rootWithin); err != nil && !errors.Is(err, io.EOF) {
		return out, metadata, errors.Join(err, reply.Body.Close())
	} else if !expected.Match(start) {
		return out, metadata, errors.Join(errNotAWS, reply.Body.Close())
	}
	return out, metadata, nil
}
