package awsdeps

import (
	"context"
	"errors"
	"net"
	"regexp"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws/retry"
	"github.com/aws/smithy-go"

	"replaceguard/internal/awsterms"
	"replaceguard/internal/parallel"
)

// Try makes one harmless call for each trial, and records whether the action is allowed. It serves the pack's own
// command `doctor`.
//
// Some actions must name a resource. For those, samples can have the id of a real one under its noun, such as
// "S3 bucket". Where it has none, the call names a resource that does not exist.
func (c *Client) Try(ctx context.Context, trials []*awsterms.Trial, samples map[string]string) {
	account, err := c.Account(ctx)
	// All calls start at once, so that a service which never answers does not keep the others from being tried.
	parallel.Each(max(len(trials), 1), trials, func(trial *awsterms.Trial) {
		service, _, _ := strings.Cut(trial.Action, ":")
		switch {
		case err != nil:
			trial.Result, trial.Cause = awsterms.Failed, Explain(err)
		case c.mustNotCall(service, trial.Needed):
			trial.Result, trial.Cause = awsterms.NotTried, "the provider's `endpoints` have none for this service"
		default:
			call := &trialCall{Client: c, account: account, samples: samples}
			callErr := call.send(ctx, Action(trial.Action))
			trial.Result, trial.Cause = call.judge(Action(trial.Action), callErr)
		}
	})
}

// endpointNames has the provider's names for the endpoint of a service, where they differ from the service's IAM prefix.
var endpointNames = map[string][]string{
	"cognito-idp":          {"cognitoidp", "cognitoidentityprovider"},
	"elasticfilesystem":    {"efs"},
	"elasticloadbalancing": {"elbv2", "elasticloadbalancingv2"},
	"events":               {"cloudwatchevents", "eventbridge", "events"},
	"logs":                 {"logs", "cloudwatchlog", "cloudwatchlogs"},
	"redshift-serverless":  {"redshiftserverless"},
	"s3":                   {"s3api", "s3"},
	"tag":                  taggingEndpointNames,
}

// mustNotCall reports whether a call would go to the real AWS although the provider sends other services elsewhere, as
// to an emulator. Such a call is made only if the checks of this stack would make it too.
func (c *Client) mustNotCall(service string, needed bool) bool {
	names := endpointNames[service]
	if names == nil {
		names = []string{service}
	}
	isSkippedWithoutEndpoint := service == "backup" || service == quotasEndpointName || service == "tag"
	return c.lacksEndpoint(names...) && (isSkippedWithoutEndpoint || !needed)
}

// trialCall is the call for one trial.
type trialCall struct {
	*Client
	account string
	samples map[string]string
	// missingNoun is the noun of the resource that the call names, if no such resource exists.
	missingNoun string
}

// idOf returns the id of a real resource of the stack, or else the made-up one.
func (t *trialCall) idOf(noun, madeUp string) *string {
	if id := t.samples[noun]; id != "" {
		return &id
	}
	t.missingNoun = noun
	return &madeUp
}

var invalidRequestCode = regexp.MustCompile(`Validation|InvalidParameter|InvalidInput|InvalidArn|Malformed`)

// judge decides what the end of a call shows. Most services check the permission before they look for the resource,
// so "not found" shows that the action is allowed.
func (t *trialCall) judge(action Action, err error) (awsterms.TrialResult, string) {
	code := errorCode(err)
	service, _, _ := strings.Cut(string(action), ":")
	_, throttled := retry.DefaultThrottleErrorCodes[code]
	unknownHost, isUnknownHost := errors.AsType[*net.DNSError](err)
	isMissing := isMissingResource(code)
	looksForResourceFirst := service == "s3" || service == "kms" || service == "sqs"
	hidesPermission := isMissing && looksForResourceFirst || action == listPointsOfVault && isMissingVault(err)
	switch {
	case hidesPermission && t.missingNoun != "":
		return awsterms.Undecided, "only a call about a real " + t.missingNoun + " can show that, and the stack has none"
	case hidesPermission:
		return awsterms.Undecided, "AWS did not find the stack's resource: if it was deleted by hand, run `pulumi refresh`"
	case err == nil, isMissing:
		return awsterms.Allowed, ""
	case isDenial(code):
		return awsterms.Denied, "AWS answered " + code
	case isUnknownHost && unknownHost.IsNotFound:
		return awsterms.Undecided, "the service's host name is not found, as in a region that does not have the service"
	case throttled:
		return awsterms.Failed, "the call was throttled (" + code + "): try again"
	case invalidRequestCode.MatchString(code):
		return awsterms.Undecided, "AWS refused the request itself (" + code + ")"
	}
	return awsterms.Failed, Explain(err)
}

// missingResourceCode matches the codes of all services for a resource that does not exist, such as NoSuchEntity,
// ClusterNotFoundException and QueueDoesNotExist. It does not match a bare "NotFound", which any web server can send.
var missingResourceCode = regexp.MustCompile(`^NoSuch|.NotFound|^NotFoundException$|DoesNotExist|NonExistent`)

func isMissingResource(code string) bool { return missingResourceCode.MatchString(code) }

// isMissingVault reports whether AWS Backup has answered as it does for a vault that does not exist. It then denies the
// call even to an administrator, with another message than IAM's "is not authorized to perform".
func isMissingVault(err error) bool {
	var api smithy.APIError
	return errors.As(err, &api) && isDenial(api.ErrorCode()) && strings.HasPrefix(api.ErrorMessage(), "Insufficient privileges")
}
