package awsdeps

import (
	"bufio"
	"bytes"
	"context"
	"encoding/xml"
	"errors"
	"io"
	"net/http"
	"reflect"
	"regexp"
	"strings"

	"github.com/aws/smithy-go"
	"github.com/aws/smithy-go/middleware"
	smithyhttp "github.com/aws/smithy-go/transport/http"
)

var errNotAWS = errors.New("the reply is not AWS's")

func isUnreadable(err error) bool {
	return errors.Is(err, errNotAWS) || errors.As(err, new(*smithy.DeserializationError))
}

// rejectNonAWSReplies fails a successful call whose body is something else, such as a login page, or an error
// whose status a proxy has rewritten. The SDK would read that as an empty list, and a held resource would look clear.
func rejectNonAWSReplies(stack *middleware.Stack) error {
	return errors.Join(
		stack.Deserialize.Add(middleware.DeserializeMiddlewareFunc("RejectForeignReplies", checkReply), middleware.Before),
		stack.Deserialize.Add(middleware.DeserializeMiddlewareFunc("KeepOpening", keepBodyPrefix), middleware.After),
	)
}

// bodyPrefixKey finds the first bytes of a reply in its metadata.
type bodyPrefixKey struct{}

func keepBodyPrefix(ctx context.Context, in middleware.DeserializeInput, next middleware.DeserializeHandler) (middleware.DeserializeOutput, middleware.Metadata, error) {
	out, metadata, err := next.HandleDeserialize(ctx, in)
	reply, _ := out.RawResponse.(*smithyhttp.Response)
	if err != nil || reply == nil || reply.StatusCode >= http.StatusMultipleChoices {
		return out, metadata, err
	}
	const rootWithin = 512
	body := bufio.NewReaderSize(reply.Body, rootWithin)
	reply.Body = struct {
		io.Reader
		io.Closer
	}{body, reply.Body}
	opening, err := body.Peek(rootWithin)
	if err != nil && !errors.Is(err, io.EOF) {
		return out, metadata, errors.Join(err, reply.Body.Close())
	}
	metadata.Set(bodyPrefixKey{}, bytes.Clone(opening))
	return out, metadata, nil
}

// checkReply believes an empty result only if the body is shaped as the answer to this very operation.
func checkReply(ctx context.Context, in middleware.DeserializeInput, next middleware.DeserializeHandler) (middleware.DeserializeOutput, middleware.Metadata, error) {
	out, metadata, err := next.HandleDeserialize(ctx, in)
	if err != nil {
		return out, metadata, err
	}
	opening, _ := metadata.Get(bodyPrefixKey{}).([]byte)
	result := reflect.Indirect(reflect.ValueOf(out.Result))
	if result.IsZero() && !startsWithJSONField(opening, result.Type()) && !hasXMLRootOf(opening, middleware.GetOperationName(ctx)) {
		return out, metadata, errNotAWS
	}
	return out, metadata, nil
}

var firstKey = regexp.MustCompile(`^\s*\{\s*"(\w+)"`)

func startsWithJSONField(opening []byte, result reflect.Type) bool {
	key := firstKey.FindSubmatch(opening)
	if key == nil {
		return false
	}
	_, found := result.FieldByNameFunc(func(name string) bool { return strings.EqualFold(name, string(key[1])) })
	return found
}

// s3Roots are the root elements that are not named after their operation.
var s3Roots = map[string]string{"GetBucketVersioning": "VersioningConfiguration", "ListObjectVersions": "ListVersionsResult"}

func hasXMLRootOf(opening []byte, operation string) bool {
	for decoder := xml.NewDecoder(bytes.NewReader(opening)); ; {
		token, err := decoder.RawToken()
		if err != nil {
			return false
		}
		if root, isElement := token.(xml.StartElement); isElement {
			return strings.HasPrefix(root.Name.Local, operation) || root.Name.Local == s3Roots[operation]
		}
	}
}
