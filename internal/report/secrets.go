package report

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/aws/aws-sdk-go-v2/aws/arn"

	"replaceguard/internal/model"
	"replaceguard/internal/props"
	"replaceguard/internal/safetext"
	"replaceguard/plan"
)

// SecretFinder finds the secrets of a stack for the printers of one run. It is safe for concurrent use.
type SecretFinder struct {
	secrets *safetext.Secrets

	mu sync.Mutex
	// searched is the plan that was searched last. An update prints many times from one plan, and searches it once.
	searched *plan.Plan
	names    stackNames
}

// stackNames is what a printer needs to know about the names in a plan.
type stackNames struct {
	// logical has the names that the program gives to its resources. Pulumi shows these itself.
	logical map[string]bool
	// secretByID has the id of each resource whose name in AWS is a secret.
	secretByID map[string]bool
}

// NewSecretFinder returns a finder that adds to the secrets which the caller collects.
func NewSecretFinder(secrets *safetext.Secrets) *SecretFinder { return &SecretFinder{secrets: secrets} }

// search collects the secrets of every resource in the stack.
func (f *SecretFinder) search(stack model.Stack) stackNames {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.searched == stack.Plan {
		return f.names
	}
	names := stackNames{logical: map[string]bool{}, secretByID: map[string]bool{}}
	for _, change := range stack.Changes {
		names.logical[change.URN.Name()] = true
		if change.Goal != nil {
			f.secrets.Collect(change.Goal.Inputs())
		}
		if change.Old == nil {
			continue
		}
		f.secrets.Collect(change.Old.Inputs())
		f.secrets.Collect(change.Old.Outputs())
		r := stack.Of(change)
		if r.Old.ID == "" || !hasName(r, props.Value.Secret) {
			continue
		}
		names.secretByID[r.Old.ID] = true
		if hasName(r, props.Value.Sealed) {
			f.collectEncryptedName(r)
		}
	}
	f.searched, f.names = stack.Plan, names
	return names
}

// hasName reports whether the state has a name for the resource that passes the test.
func hasName(r model.Resource, test func(props.Value) bool) bool {
	passes := func(property string) bool { return test(r.Old.Property(property)) }
	return passes(r.NameProperty()) || slices.ContainsFunc(r.Decl.Names, passes)
}

// generatedID matches an id that AWS makes up, such as lt-0a1b2c3d or the UUID of a certificate.
var generatedID = regexp.MustCompile(`^[a-z]+-[0-9a-f]{8,17}$|^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$`)

// collectEncryptedName works out a name that the state has encrypted. Pulumi never encrypts an id, and the id of
// a bucket, a role or a table is its name. The pack has to know that name to hide it in what AWS replies.
func (f *SecretFinder) collectEncryptedName(r model.Resource) {
	if r.Decl.OpaqueID {
		return
	}
	for _, id := range []string{r.Old.ID, r.Old.Property("arn").Text()} {
		for _, name := range namesIn(id) {
			if !generatedID.MatchString(name) {
				f.secrets.Collect(props.String(name).SecretIf(true))
			}
		}
	}
}

// namesIn returns the parts of an id or ARN that can be the resource's name.
func namesIn(id string) []string {
	segments := strings.FieldsFunc(id, func(r rune) bool { return r == '/' || r == ':' })
	if len(segments) == 0 {
		return nil
	}
	last := len(segments) - 1
	parsed, err := arn.Parse(id)
	switch {
	case err != nil:
		// The id can start with a parent's name, as in BUS/RULE or ROLE:POLICY.
		return []string{id, segments[last]}
	case parsed.Service == "elasticloadbalancing":
		// A hash follows the name, as in targetgroup/NAME/73e2d6bc24d8a067.
		return []string{segments[last-1]}
	}
	return []string{segments[last]}
}
