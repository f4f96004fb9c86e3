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
		stack.Deserialize.Add(middleware.DeserializeMiddlewareFunc("RejectNonAWSReplies", checkReply), middleware.Before),
		stack.Deserialize.Add(middleware.DeserializeMiddlewareFunc("KeepBodyPrefix", keepBodyPrefix), middleware.After),
	)
}

// bodyPrefixKey is the key of the first bytes of a reply's body in the call's metadata.
type bodyPrefixKey struct{}

// keepBodyPrefix saves the start of a successful reply for checkReply, before the SDK consumes the body.
func keepBodyPrefix(
	ctx context.Context, in middleware.DeserializeInput, next middleware.DeserializeHandler,
) (middleware.DeserializeOutput, middleware.Metadata, error) {
	out, metadata, err := next.HandleDeserialize(ctx, in)
	reply, _ := out.RawResponse.(*smithyhttp.Response)
	if err != nil || reply == nil || reply.StatusCode >= http.StatusMultipleChoices {
		return out, metadata, err
	}
	const prefixSize = 512
	body := bufio.NewReaderSize(reply.Body, prefixSize)
	reply.Body = struct {
		io.Reader
		io.Closer
	}{body, reply.Body}
	prefix, err := body.Peek(prefixSize)
	if err != nil && !errors.Is(err, io.EOF) {
		return out, metadata, errors.Join(err, reply.Body.Close())
	}
	metadata.Set(bodyPrefixKey{}, bytes.Clone(prefix))
	return out, metadata, nil
}

// checkReply accepts an empty result only if the body starts as a reply to this operation does, in JSON or in XML.
func checkReply(
	ctx context.Context, in middleware.DeserializeInput, next middleware.DeserializeHandler,
) (middleware.DeserializeOutput, middleware.Metadata, error) {
	out, metadata, err := next.HandleDeserialize(ctx, in)
	if err != nil {
		return out, metadata, err
	}
	prefix, _ := metadata.Get(bodyPrefixKey{}).([]byte)
	result := reflect.Indirect(reflect.ValueOf(out.Result))
	operation := middleware.GetOperationName(ctx)
	// A server that ignores "?versions" sends a plain list of objects. That list has the bucket's name, so its result
	// is not empty, but the SDK finds no version in it.
	if !result.IsZero() && operation != "ListObjectVersions" {
		return out, metadata, nil
	}
	if !startsWithJSONField(prefix, result.Type()) && !hasXMLRootOf(prefix, operation) {
		return out, metadata, errNotAWS
	}
	return out, metadata, nil
}

var firstKey = regexp.MustCompile(`^\s*\{\s*"(\w+)"`)

func startsWithJSONField(prefix []byte, result reflect.Type) bool {
	key := firstKey.FindSubmatch(prefix)
	if key == nil {
		return false
	}
	_, found := result.FieldByNameFunc(func(name string) bool { return strings.EqualFold(name, string(key[1])) })
	return found
}

// s3Roots has the XML root elements of the replies that are not named after their operation.
var s3Roots = map[string]string{
	"GetBucketVersioning": "VersioningConfiguration",
	"ListObjectVersions":  "ListVersionsResult",
}

func hasXMLRootOf(prefix []byte, operation string) bool {
	decoder := xml.NewDecoder(bytes.NewReader(prefix))
	for {
		token, err := decoder.RawToken()
		if err != nil {
			return false
		}
		if root, isElement := token.(xml.StartElement); isElement {
			return strings.HasPrefix(root.Name.Local, operation) || root.Name.Local == s3Roots[operation]
		}
	}
}
