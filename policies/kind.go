package policies

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws/arn"

	"replaceguard/awsdeps"
	"replaceguard/internal/props"
	"replaceguard/plan"
)

// Kind is one sort of resource that AWS refuses to delete while it is in use.
type Kind struct {
	Noun   string
	Type   string
	Traits plan.Traits
	// HeldBy describes the holders for the reference.
	HeldBy string
	// ErrorCode is AWS's refusal, which the provider retries for Retry.
	ErrorCode string
	Retry     time.Duration
	// CollisionCode is the error of a create that meets what exists. It is empty if nothing can collide.
	CollisionCode string
	// IDPattern matches an id or ARN as people give it; its first group is the id that Lookup takes.
	IDPattern *regexp.Regexp
	Lookup    awsdeps.Lookup

	// adjustable is set when customTimeouts.delete changes Retry.
	adjustable bool
	// longestPrefix and longestLogicalName limit how a generated name can be had. Zero means no limit that matters.
	longestPrefix, longestLogicalName int
	// immovable says why holders cannot follow a replacement, which rules out create-first as a fix.
	immovable string
	// skipDelete is an input that makes the provider leave the resource in place.
	skipDelete string
	claim      *claim
	referrers  []referrer
}

// claim is what a new resource must have to itself.
type claim struct {
	// properties hold the claim, and scope names the property with the VPC in which it must be unique, if any.
	properties []string
	scope      string
	census     awsdeps.Census
	clash      func(a, b string) bool
}

func uniqueName(scope string, census awsdeps.Census) *claim {
	return &claim{properties: []string{"name"}, scope: scope, census: census, clash: strings.EqualFold}
}

// Kinds returns every kind that the policies cover.
func Kinds() []*Kind {
	return []*Kind{securityGroup, targetGroup, certificate, subnet, dbSubnetGroup, dbParameterGroup, dbClusterParameterGroup}
}

var kindsByType = sync.OnceValue(func() map[string]*Kind {
	kinds := map[string]*Kind{}
	for _, kind := range Kinds() {
		kinds[kind.Type] = kind
	}
	return kinds
})

func kindOf(change *plan.Change) *Kind { return kindsByType()[canonical(change.Type)] }

var legacyModules = map[string]string{
	"aws:alb": "aws:lb", "aws:elasticloadbalancingv2": "aws:lb", "aws:applicationloadbalancing": "aws:lb",
	"aws:elasticloadbalancing": "aws:elb",
}

// canonical maps the other tokens of a load balancing type to the one that the tables use.
func canonical(typ string) string {
	module, rest, _ := strings.Cut(typ, "/")
	if current, legacy := legacyModules[module]; legacy {
		return current + "/" + rest
	}
	return typ
}

// Catalog is the plan.Catalog of the kinds and of the types that hold them.
func Catalog(typ string) *plan.Traits {
	if kind := kindsByType()[canonical(typ)]; kind != nil {
		return &kind.Traits
	}
	return holderTraits[canonical(typ)]
}

// region is the input that pulumi-aws 7 adds to every resource, and fills in on the first update after an upgrade.
var region = plan.Property{Name: "region", Ignored: func(old *plan.Record, inputs props.Value) bool {
	return inputs.Get("region").Text() == regionOf(old)
}}

func regionOf(old *plan.Record) string {
	if parsed, err := arn.Parse(old.Property("arn").Text()); err == nil && parsed.Region != "" {
		return parsed.Region
	}
	return old.Property("region").Text()
}

func accountOf(old *plan.Record) string {
	if parsed, err := arn.Parse(old.Property("arn").Text()); err == nil {
		return parsed.AccountID
	}
	return old.Property("ownerId").Text()
}

func withTags(properties ...string) []string {
	return slices.Concat(properties, []string{"tags", "tagsAll", "region"})
}

func (k *Kind) retryFor(old *plan.Record) time.Duration {
	if k.adjustable && old.DeleteTimeout > 0 {
		return old.DeleteTimeout
	}
	return k.Retry
}

// CountDeletes returns how many resources of a covered kind a plan deletes.
func CountDeletes(p *plan.Plan) (n int) {
	for _, change := range p.Changes {
		if kindOf(change) != nil && change.Removes() && change.Owned() && !p.SkipsDelete(change) {
			n++
		}
	}
	return n
}
