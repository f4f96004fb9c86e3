package awsdeps

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"syscall"

	"github.com/aws/aws-sdk-go-v2/aws/retry"
	"github.com/aws/smithy-go"
)

// Effect is what a failed lookup leaves unknown.
type Effect int

// The effects, from the most serious down.
const (
	// HoldersUnseen: something that blocks the delete may have been missed.
	HoldersUnseen Effect = iota
	// OwnersUnseen: every holder was seen, but some could not be traced.
	OwnersUnseen
	// DanglersUnseen: only references that do not block may have been missed.
	DanglersUnseen
)

// Gap is a lookup that gave no complete answer.
type Gap struct {
	Effect Effect
	// Cause says what went wrong and, where it can, how to put it right. It never quotes AWS or a credential.
	Cause string
	// NeedsNewerIAMPolicy is set for the denial of an action that the IAM policy of release 0.1.0 does not allow.
	NeedsNewerIAMPolicy bool
}

// setupError is a failure that is already worded for the user.
type setupError string

func (e setupError) Error() string { return string(e) }

// callError is a failed call of one action.
type callError struct {
	action Action
	err    error
}

func (e *callError) Error() string { return Explain(e) }
func (e *callError) Unwrap() error { return e.err }

var (
	errRepeatedToken = errors.New("repeated page token")
	errPartialAnswer = errors.New("partial answer")
)

// Explain words a lookup's error. AWS's own message is left out, because it can echo request values and key ids.
func Explain(err error) string {
	var setup setupError
	if errors.As(err, &setup) {
		return string(setup)
	}
	action := "the call"
	if call := (*callError)(nil); errors.As(err, &call) {
		action = string(call.action)
	}
	code := errorCode(err)
	var reply interface{ HTTPStatusCode() int }
	_, throttled := retry.DefaultThrottleErrorCodes[code]
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		return "AWS did not answer before the deadline: raise `timeoutSeconds`"
	case errors.Is(err, context.Canceled):
		return "the check was interrupted"
	case isDenial(code):
		return fmt.Sprintf("%s was denied (%s): allow it for these credentials", action, code)
	case isClockError(err):
		return fmt.Sprintf("AWS rejected the time of the request (%s): set this machine's clock", code)
	case code == "RequestExpired":
		// EC2 has one code for both causes.
		return fmt.Sprintf("the request has expired (%s): check this machine's clock, or renew the AWS credentials", code)
	case strings.Contains(code, "Expired"):
		return fmt.Sprintf("the AWS credentials have expired (%s): renew them", code)
	case code == "AuthFailure", code == "InvalidClientTokenId", code == "UnrecognizedClientException", strings.Contains(code, "Signature"):
		return fmt.Sprintf("AWS rejected the credentials (%s): check them", code)
	case throttled:
		return fmt.Sprintf("%s was throttled (%s): try again", action, code)
	case errors.As(err, &reply) && reply.HTTPStatusCode() >= http.StatusMultipleChoices && isPlaceholderCode(code, reply.HTTPStatusCode()):
		return fmt.Sprintf("%s failed (HTTP status %d): check the endpoints and any proxy", action, reply.HTTPStatusCode())
	case code != "":
		return fmt.Sprintf("%s failed (%s)", action, code)
	case errors.Is(err, errRepeatedToken):
		return action + " repeated a page token, so its list is incomplete"
	case errors.Is(err, errPartialAnswer):
		return action + " failed for some of the items asked for"
	}
	if trouble := networkFailure(err); trouble != "" {
		return fmt.Sprintf("AWS could not be reached (%s): check the network, region and endpoints", trouble)
	}
	return action + " gave an answer that could not be read"
}

var signatureTimeMessage = regexp.MustCompile(`Signature (expired|not yet current)`)

// isClockError reads the message too, since most services give the code of any bad signature.
func isClockError(err error) bool {
	var api smithy.APIError
	return errors.As(err, &api) &&
		(api.ErrorCode() == "RequestTimeTooSkewed" || api.ErrorCode() == "RequestInTheFuture" || signatureTimeMessage.MatchString(api.ErrorMessage()))
}

// isPlaceholderCode reports a code that the SDK gives to a reply which has none.
func isPlaceholderCode(code string, status int) bool {
	return code == "" || code == "UnknownError" || code == http.StatusText(status)
}

func isDenial(code string) bool {
	return strings.HasPrefix(code, "AccessDenied") || strings.HasPrefix(code, "Unauthorized")
}

// IsUngranted reports the denial of an action that the IAM policy of release 0.1.0 does not allow.
func IsUngranted(err error) bool {
	var call *callError
	return errors.As(err, &call) && isDenial(errorCode(err)) && slices.Contains(addedActions, call.action)
}

func networkFailure(err error) string {
	var dns *net.DNSError
	var certificate *tls.CertificateVerificationError
	var network net.Error
	switch {
	case errors.Is(err, syscall.ECONNREFUSED):
		return "connection refused"
	case errors.As(err, &dns):
		return "unknown host"
	case errors.As(err, &certificate):
		return "untrusted certificate"
	case errors.As(err, &network):
		return "connection failed"
	}
	return ""
}

func errorCode(err error) string {
	if api := smithy.APIError(nil); errors.As(err, &api) {
		return api.ErrorCode()
	}
	return ""
}

// isNotFound reports that the thing asked about does not exist, as when it was deleted between two calls.
// A bare "NotFound" is a web server's, and says nothing of the resource.
func isNotFound(err error) bool {
	code := strings.TrimSuffix(strings.TrimSuffix(errorCode(err), "Exception"), "Fault")
	return strings.HasSuffix(code, "NotFound") && !strings.HasPrefix(code, "NotFound") || strings.HasPrefix(code, "NoSuch")
}

func ignoreNotFound(err error) error {
	if isNotFound(err) {
		return nil
	}
	return err
}
