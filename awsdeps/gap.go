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

// The values of Effect, from the most serious to the least.
const (
	// HoldersUnseen means that something that blocks the delete may have been missed.
	HoldersUnseen Effect = iota
	// OwnersUnseen means that every holder was seen, but some were not traced to their owners. A network interface
	// may be reported in place of its ECS service, for example.
	OwnersUnseen
	// DanglersUnseen means that only Dangling holders, which do not block the delete, may have been missed.
	DanglersUnseen
)

// Gap is a part of a lookup that gave no complete answer, such as a call that AWS denied.
type Gap struct {
	Effect Effect
	// Cause says what went wrong and, where possible, how to fix it. It never quotes AWS or a credential.
	Cause string
	// NeedsNewerIAMPolicy is set when AWS denied an action that the IAM policy of release 0.1.0 does not allow.
	NeedsNewerIAMPolicy bool
}

// setupError is an error whose text is already written for the user, so Explain returns it as it is.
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
	errMissingMarker = errors.New("truncated page with no marker")
	errPartialAnswer = errors.New("partial answer")
)

// Explain describes an error of this package for the user, and says how to fix it where that is known. AWS's own
// message is left out, because it can repeat values from the request and access key ids.
func Explain(err error) string {
	var setup setupError
	if errors.As(err, &setup) {
		return string(setup)
	}
	action := "the call"
	var call *callError
	if errors.As(err, &call) {
		action = string(call.action)
	}
	code := errorCode(err)
	status := httpStatus(err)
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
	case isBadCredentials(code):
		return fmt.Sprintf("AWS rejected the credentials (%s): check them", code)
	case throttled:
		return fmt.Sprintf("%s was throttled (%s): try again", action, code)
	case status >= http.StatusMultipleChoices && isPlaceholderCode(code, status):
		return fmt.Sprintf("%s failed (HTTP status %d): check the endpoints and any proxy", action, status)
	case code != "":
		return fmt.Sprintf("%s failed (%s)", action, code)
	case errors.Is(err, errEndlessRedirects):
		return fmt.Sprintf("%s was redirected %d times: check the endpoints and any proxy", action, mostRedirects)
	case errors.Is(err, errRepeatedToken):
		return action + " repeated a page token, so its list is incomplete"
	case errors.Is(err, errMissingMarker):
		return action + " cut its list short and gave no marker for the rest"
	case errors.Is(err, errSkippedForRateLimit):
		return action + " was skipped for some resources, to stay within AWS's rate limit"
	case errors.Is(err, errPartialAnswer):
		return action + " failed for some of the items asked for"
	}
	if trouble := networkFailure(err); trouble != "" {
		return fmt.Sprintf("AWS could not be reached (%s): check the network, region and endpoints", trouble)
	}
	return action + " gave an answer that could not be read"
}

var signatureTimeMessage = regexp.MustCompile(`Signature (expired|not yet current)`)

// isClockError reports whether AWS rejected the time of a request. It also reads the message, because most services
// use one error code for every bad signature.
func isClockError(err error) bool {
	var api smithy.APIError
	if !errors.As(err, &api) {
		return false
	}
	code := api.ErrorCode()
	return code == "RequestTimeTooSkewed" || code == "RequestInTheFuture" ||
		signatureTimeMessage.MatchString(api.ErrorMessage())
}

func isBadCredentials(code string) bool {
	return code == "AuthFailure" || code == "InvalidClientTokenId" || code == "UnrecognizedClientException" ||
		strings.Contains(code, "Signature")
}

// httpStatus returns the status of the reply that caused err, or 0 if there was no reply.
func httpStatus(err error) int {
	var reply interface{ HTTPStatusCode() int }
	if errors.As(err, &reply) {
		return reply.HTTPStatusCode()
	}
	return 0
}

// isPlaceholderCode reports whether the SDK made up the error code, as it does for a proxy's reply that has none.
func isPlaceholderCode(code string, status int) bool {
	return code == "" || code == "UnknownError" || code == http.StatusText(status)
}

func isDenial(code string) bool {
	return strings.HasPrefix(code, "AccessDenied") || strings.HasPrefix(code, "Unauthorized")
}

// needsNewerIAMPolicy reports the denial of an action that the IAM policy of release 0.1.0 does not allow.
func needsNewerIAMPolicy(err error) bool {
	var call *callError
	return errors.As(err, &call) && isDenial(errorCode(err)) && slices.Contains(addedActions, call.action)
}

// networkFailure says in a few words why AWS could not be reached, or returns "" for any other error.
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
	var api smithy.APIError
	if errors.As(err, &api) {
		return api.ErrorCode()
	}
	return ""
}
