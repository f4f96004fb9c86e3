package protocol

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"replaceguard/internal/kinds"
	"replaceguard/policies"
)

// specimen is what the conformance suite needs to know of a kind.
type specimen struct {
	// held is named "held", with a fixed name if the kind has one. replacing is an edit that replaces it.
	held      resource
	replacing string
	// holder is named "holder" and has "$held" once among its inputs. It stands on support.
	holder  func(held string) resource
	support stack
	// tied is set when the holder is replaced along with it, or never names it. outsideOnly is set when no resource is such a holder.
	tied, outsideOnly bool
	// errorCode is the kind's unless set.
	errorCode string
}

func specimens() map[string]specimen {
	listener := func(inputs string) func(string) resource {
		return func(held string) resource {
			return declare("aws:lb/listener:Listener", "holder", "loadBalancerArn: $front, "+strings.ReplaceAll(inputs, "$held", held))
		}
	}
	plain := func(r resource, inputs string) func(string) resource {
		return func(held string) resource { return r.named("holder").set(strings.ReplaceAll(inputs, "$held", held)) }
	}
	of := func(typ tokens.Type, inputs string) func(string) resource { return plain(declare(typ, "", ""), inputs) }
	named := func(typ tokens.Type, holder func(string) resource, tied bool) specimen {
		return specimen{held: declare(typ, "", "name: main"), replacing: "name: next", holder: holder, tied: tied}
	}
	locked := func(held resource, replacing, errorCode string) specimen {
		return specimen{held: held, replacing: replacing, holder: of(protection, "of: $held"), outsideOnly: true, errorCode: errorCode}
	}
	const cache = "aws:elasticache/cluster:Cluster"
	return map[string]specimen{
		"S3 bucket": {
			held: declare(bucketType, "", "bucket: main"), replacing: "bucket: next", holder: of(objectType, "bucket: $held, key: page"), tied: true,
		},
		"ECR repository": {
			held: declare("aws:ecr/repository:Repository", "", "name: main"), replacing: "name: next", holder: of(pushedImage, "repository: $held"), outsideOnly: true,
		},
		"hosted zone": named("aws:route53/zone:Zone", of("aws:route53/record:Record", "zoneId: $held, name: www.main, type: A"), true),
		"ECS cluster": named("aws:ecs/cluster:Cluster", of("aws:ecs/service:Service", "cluster: $held"), true),

		"RDS instance":   locked(database(""), "identifier: next", ""),
		"RDS cluster":    locked(declare("aws:rds/cluster:Cluster", "", "clusterIdentifier: main, skipFinalSnapshot: true"), "clusterIdentifier: next", "InvalidParameterCombination"),
		"load balancer":  locked(front, "internal: true", ""),
		"DynamoDB table": locked(declare(tableType, "", "name: main"), "name: next", ""),

		"VPC": {held: declare("aws:ec2/vpc:Vpc", "", "cidrBlock: 10.0.0.0/16"), replacing: "cidrBlock: 10.1.0.0/16", holder: of("aws:ec2/routeTable:RouteTable", "vpcId: $held"), tied: true},
		"internet gateway": {
			held: declare("aws:ec2/internetGateway:InternetGateway", "", "vpcId: vpc-held"), replacing: "vpcId: vpc-sibling", tied: true,
			holder: func(held string) resource {
				return declare("aws:ec2/networkInterface:NetworkInterface", "holder", "address: eipalloc-1, vpcId: vpc-"+held[1:])
			},
		},
		"IAM policy":                named(policyType, of(roleType, "managedPolicyArns: [$held]"), false),
		"IAM role":                  named(roleType, of("aws:iam/rolePolicy:RolePolicy", "role: $held"), true),
		"IAM user":                  named("aws:iam/user:User", of("aws:iam/accessKey:AccessKey", "user: $held"), true),
		"Batch compute environment": named("aws:batch/computeEnvironment:ComputeEnvironment", of("aws:batch/jobQueue:JobQueue", "computeEnvironmentOrders: [{computeEnvironment: $held}]"), false),
		"launch configuration":      named("aws:ec2/launchConfiguration:LaunchConfiguration", of("aws:autoscaling/group:Group", "launchConfiguration: $held"), false),
		"ECS capacity provider":     named("aws:ecs/capacityProvider:CapacityProvider", of("aws:ecs/clusterCapacityProviders:ClusterCapacityProviders", "capacityProviders: [$held]"), false),
		"RDS option group":          named("aws:rds/optionGroup:OptionGroup", plain(database(""), "optionGroupName: $held"), false),
		"cache parameter group":     named("aws:elasticache/parameterGroup:ParameterGroup", of(cache, "parameterGroupName: $held"), false),
		"cache subnet group":        named("aws:elasticache/subnetGroup:SubnetGroup", of(cache, "subnetGroupName: $held"), true),
		"EventBridge rule":          named(ruleType, of(targetType, "rule: $held, targetId: report"), true),

		"security group": {held: fixed, replacing: "name: next", holder: plain(shop, "securityGroups: [$held]")},
		"target group": {
			held: declare("aws:lb/targetGroup:TargetGroup", "", "name: main, port: 80, targetType: instance"), replacing: "name: next",
			holder: listener("defaultActions: [{targetGroupArn: $held}]"), support: stack{front},
		},
		"certificate": {held: certificate, replacing: "domainName: www.example.com", holder: listener("certificateArn: $held"), support: stack{front}},
		"subnet":      {held: vpcSubnet, replacing: "cidrBlock: 10.0.2.0/24", holder: plain(front, "subnets: [$held]")},
		"DB subnet group": {
			held: declare("aws:rds/subnetGroup:SubnetGroup", "", "name: main"), replacing: "name: next", holder: plain(database(""), "dbSubnetGroupName: $held"),
		},
		"DB parameter group": {
			held: declare("aws:rds/parameterGroup:ParameterGroup", "", "name: main, description: a"), replacing: "name: next",
			holder: plain(database(""), "parameterGroupName: $held"),
		},
		"DB cluster parameter group": {
			held: declare("aws:rds/clusterParameterGroup:ClusterParameterGroup", "", "name: main, description: a"), replacing: "name: next",
			holder: plain(declare("aws:rds/cluster:Cluster", "", "skipFinalSnapshot: true"), "dbClusterParameterGroupName: $held"),
		},
	}
}

func TestConformance(t *testing.T) {
	for _, kind := range policies.Kinds() {
		t.Run(kind.Noun, func(t *testing.T) {
			s, found := specimens()[kind.Noun]
			require.True(t, found, "add the kind to specimens")
			require.EqualValues(t, kind.Type, s.held.typ)
			s.held = s.held.named("held")
			s.verdicts(kind).run(t)
			t.Run("elsewhere", s.namesakes(kind).run)
			t.Run("denied", s.denials)
		})
	}
}

func (s specimen) with(resources ...resource) stack { return slices.Concat(s.support, resources) }

func (s specimen) outsider() scenario {
	return scenario{before: s.with(s.held), outside: stack{s.holder("$held")}, change: gone(s.held)}
}

func (s specimen) verdicts(kind *policies.Kind) scenarios {
	member, sibling := s.holder("$held"), s.held.named("sibling").set(s.replacing)
	outsider := s.outsider()
	outsider.want = blocks("delete-blocked", "held", kind.Noun[1:], cmp.Or(s.errorCode, kind.ErrorCode), "Fix: ", "!this stack: holder")
	// Another of the kind, and its holder, fill the first pages.
	paged := outsider
	paged.before, paged.pageSize = s.with(sibling, s.holder("$sibling").named("first").set("identifier: first"), s.held), 1
	all := scenarios{
		"blocked": {
			before: s.with(s.held, member), change: stack{s.held.replacedBy(s.replacing).with("deleteBeforeReplace: true")},
			want: blocks("delete-blocked", "held", "this stack: holder", kind.ErrorCode, "Fix: "),
		},
		"near miss: they leave together":        {before: s.with(s.held, member), change: gone(s.held, member)},
		"near miss: the outsider holds another": {before: s.with(s.held, sibling), outside: stack{s.holder("$sibling")}, change: gone(s.held)},
		"outsider":                              outsider,
		"second page":                           paged,
		"gone":                                  {before: stack{s.held.with("vanished: true")}, change: gone(s.held), want: unchecked("not found")},
	}
	if s.tied {
		all["blocked"] = scenario{
			before: s.with(s.held, member.with("retainOnDelete: true")), change: gone(s.held, member),
			want: blocks("delete-blocked", "held", "this stack: holder, is retained", kind.ErrorCode, "Fix: "),
		}
	}
	if s.outsideOnly {
		delete(all, "blocked")
		all["near miss: they leave together"] = s.free()
	}
	for name, each := range all {
		each.command = "preview"
		all[name] = each
	}
	return all
}

// free is a delete that nothing holds up.
func (s specimen) free() scenario {
	if s.outsideOnly {
		return scenario{before: s.with(s.held), change: gone(s.held)}
	}
	return scenario{before: s.with(s.held, s.holder("$held")), change: gone(s.held, s.holder("$held"))}
}

// namesakes have the same name or range in another region or account.
func (s specimen) namesakes(kind *policies.Kind) scenarios {
	const quiet = "fixed-name: disabled, delete-before-replace: disabled"
	all, declared := scenarios{}, kinds.Catalog().Type(kind.Type).Delete.Kind
	if declared.NameIsWorldwide {
		// No two in the whole of AWS have one name.
		return all
	}
	for world, settings := range map[string]string{"west": "region: " + west, "partner": "region: us-east-1, secretKey: hush, accessKey: " + partnerKey} {
		if declared.Global && world == "west" {
			continue
		}
		other := provider("other", settings)
		there := func(resources ...resource) (moved stack) {
			for _, r := range resources {
				moved = append(moved, r.with("provider: other, world: "+world))
			}
			return moved
		}
		twins := there(s.with(s.held.named("twin"), s.holder("$twin"))...)
		all[world+": its holder is not this one's"] = scenario{before: slices.Concat(stack{other, s.held}, twins), change: gone(s.held)}
		all[world+": nor in the state alone"] = scenario{
			before: slices.Concat(stack{other, s.held}, twins), change: gone(s.held), config: "not-checked: {liveChecks: false}", want: unchecked("liveChecks"),
		}
		all[world+": a create does not meet it"] = scenario{before: append(stack{other}, twins...), change: stack{s.held}, config: quiet}
		all[world+": a delete-first frees its own"] = scenario{
			before: slices.Concat(stack{other, s.held}, twins), change: stack{s.held.with("replaced: true, deleteBeforeReplace: true")}, config: quiet,
		}
	}
	// The provider's real credentials are the partner's, and the pack's own see a namesake.
	theirs := s.held.with("world: partner")
	all["the wrong credentials clear nothing"] = scenario{
		before: stack{theirs}, outside: stack{s.held.named("twin")}, change: gone(theirs), want: unchecked(partnerAccount),
	}
	if kind.CollisionCode != "" {
		anchor := declare("aws:sqs/queue:Queue", "anchor", "").with("world: partner")
		all["the wrong credentials block no create"] = scenario{
			before: stack{anchor}, outside: stack{s.held.named("twin")}, change: stack{s.held}, config: quiet, want: unchecked(partnerAccount),
		}
		all["one right here collides"] = scenario{
			outside: stack{s.held.named("twin")}, change: stack{s.held}, want: blocks("name-collision", "held", kind.CollisionCode),
		}
	}
	return all
}

// denials denies each call in turn. A held resource is then never clear, and a free one never blocked.
func (s specimen) denials(t *testing.T) {
	held, free := s.outsider(), s.free()
	held.command = "preview"
	r := held.setUp(t)
	r.play(t, r.engine)
	require.NotEmpty(t, r.aws.Calls())
	for _, action := range r.aws.Calls().Actions() {
		t.Run(action, func(t *testing.T) {
			held.faults, free.faults = denied(action), denied(action)
			r := held.setUp(t)
			violations := r.play(t, r.engine).violations
			assert.True(t, slices.ContainsFunc(violations, func(v diagnostic) bool {
				return v.EnforcementLevel == apitype.Mandatory || v.PolicyName == "not-checked" && strings.Contains(v.Message, action)
			}), "%v", violations)
			r = free.setUp(t)
			assertNoBlock(t, r.play(t, r.engine).violations)
		})
	}
}
