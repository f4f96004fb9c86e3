package protocol

import (
	"slices"
	"strings"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/stretchr/testify/assert"

	"replaceguard/tests/fakeaws"
)

const (
	listInterfaces = "ec2:DescribeNetworkInterfaces"
	listEndpoints  = "ec2:DescribeVpcEndpoints"
	// listTags only says whose a holder is, so its denial is no gap.
	listTags = "tag:GetResources"
	// whoAmI needs no permission, so it is not declared.
	whoAmI = "sts:GetCallerIdentity"
)

// everyLookup is an update that nothing is certain to block, and that needs every call that the kinds of release 0.1.0 make.
func everyLookup() scenario {
	targets := declare("aws:lb/targetGroup:TargetGroup", "targets", "port: 80")
	parameters := declare("aws:rds/parameterGroup:ParameterGroup", "parameters", "family: a")
	clusterParameters := declare("aws:rds/clusterParameterGroup:ClusterParameterGroup", "cluster-parameters", "")
	subnets := declare("aws:rds/subnetGroup:SubnetGroup", "subnets", "")
	return scenario{
		before: stack{
			generated, api, host, worker, database("vpcSecurityGroupIds: [$web]"),
			certificate, front, targets, https.set("defaultActions: [{targetGroupArn: $targets}]"), vpcSubnet, parameters, clusterParameters, subnets,
			targets.named("unused"), endpoint,
		},
		change: stack{
			redescribed(generated), targets.replacedBy("port: 81"), certificate.replacedBy("domainName: www.example.com"), vpcSubnet.removed(),
			parameters.removed(), clusterParameters.removed(), subnets.removed(), group("named", "name: named, vpcId: null"), targets.named("unused").removed(),
		},
		aws:  func(c *cloud) { c.home.AddTask(fakeaws.Task{Cluster: "batch", Groups: []string{c.ids["web"]}}) },
		want: and(warns("delete-blocked", "web", "ECS task"), warns("slow-delete", "web"), warns("fixed-name", "named")),
	}
}

func TestTheKindsOfTheFirstReleaseNeedNoNewAction(t *testing.T) {
	_, calls := everyLookup().run(t)
	assert.ElementsMatch(t, append(releasedActions(t), listEndpoints, listTags, whoAmI), calls.Actions())
}

func TestADenialOfAnySingleCallIsReportedAndBlocksNothing(t *testing.T) {
	for _, action := range append(releasedActions(t), listEndpoints) {
		t.Run(action, func(t *testing.T) {
			s := everyLookup()
			s.faults = denied(action)
			r := s.setUp(t)
			violations := r.play(t, r.engine).violations
			assertNoBlock(t, violations)
			want := unchecked(action, "denied")
			if action == listEndpoints {
				// It says nothing about the stack's own endpoint. TestEndpointsThatAServiceMakes has the others.
				want = nil
			}
			r.verify(t, want, slices.DeleteFunc(violations, func(v diagnostic) bool { return v.PolicyName != "not-checked" }))
		})
	}
}

func TestADenialOfAnySingleCallNeverClearsAHeldResource(t *testing.T) {
	holders := stack{api, shop, host, worker, database("vpcSecurityGroupIds: [$web]"),
		group("db", "ingress: [{"+ssh+", securityGroups: [$web]}]")}
	for _, holder := range holders {
		s := scenario{before: stack{generated}, outside: stack{holder}, change: stack{generated.removed()}, config: "not-checked: mandatory", want: blocks("delete-blocked", "web")}
		var calls fakeaws.Calls
		t.Run(holder.name, func(t *testing.T) { _, calls = s.run(t) })
		for _, action := range calls.Actions() {
			t.Run(holder.name+"/"+action, func(t *testing.T) {
				s.faults = denied(action)
				r := s.setUp(t)
				violations := r.play(t, r.engine).violations
				assert.True(t, slices.ContainsFunc(violations, func(v diagnostic) bool {
					return v.EnforcementLevel == apitype.Mandatory && (v.PolicyName == "delete-blocked" || strings.Contains(v.Message, action))
				}), "%v", violations)
			})
		}
	}
}

func TestAWSMisbehaves(t *testing.T) {
	const short = "not-checked: {timeoutSeconds: 0.5}"
	on := func(fault fakeaws.Fault) []fakeaws.Fault {
		fault.Action = listInterfaces
		return []fakeaws.Fault{fault}
	}
	found := blocks("delete-blocked", "web", "shop")
	all := scenarios{
		"throttling that passes":     {faults: on(fakeaws.Fault{Code: "RequestLimitExceeded", Times: 1}), want: found},
		"throttling that lasts":      {faults: on(fakeaws.Fault{Code: "RequestLimitExceeded"}), want: unchecked("throttled", listInterfaces)},
		"expired credentials":        {faults: []fakeaws.Fault{{Code: "ExpiredToken"}}, want: unchecked("expired")},
		"a role that is refused":     {settings: `region: us-east-1, assumeRole: {roleArn: "arn:aws:iam::222222222222:role/x"}`, want: unchecked("sts:AssumeRole", "denied")},
		"a wrong account":            {env: func(t *testing.T, _ *fakeaws.Server) { t.Setenv("AWS_ACCESS_KEY_ID", partnerKey) }, want: unchecked(partnerAccount, fakeaws.Account)},
		"a refused connection":       {env: func(_ *testing.T, aws *fakeaws.Server) { aws.Close() }, want: unchecked("connection refused")},
		"a reply that never comes":   {faults: on(fakeaws.Fault{Hang: true}), config: short, want: unchecked("timeoutSeconds")},
		"a reply that is not AWS's":  {faults: on(fakeaws.Fault{Body: "<html><body>Sign in</body></html>"}), want: unchecked(listInterfaces)},
		"an error on page two":       {faults: on(fakeaws.Fault{Page: 2, Code: "InvalidPaginationToken"}), want: unchecked("InvalidPaginationToken")},
		"an empty page with a token": {faults: on(fakeaws.Fault{EmptyPage: true, Times: 2}), want: found},
		"empty pages for ever":       {faults: on(fakeaws.Fault{EmptyPage: true}), config: short, want: unchecked(`"web"`)},
		"a token that repeats":       {faults: on(fakeaws.Fault{RepeatToken: true}), want: unchecked("repeated")},
	}
	for name, s := range all {
		// The first page has only the holder that lets go.
		s.before, s.outside, s.change, s.pageSize = stack{generated, balancer("own", "$web")}, stack{shop}, stack{redescribed(generated)}, 1
		all[name] = s
	}
	all.run(t)
}

func TestResourcesThatVanish(t *testing.T) {
	before, change := stack{generated}, stack{generated.removed()}
	scenarios{
		"the group, before the run": {before: stack{generated.with("vanished: true")}, change: change, want: unchecked("not found", "pulumi refresh")},
		"an instance, between two calls": {
			before: before, outside: stack{host}, change: change, want: warns("delete-blocked", "web", "$host"),
			faults: []fakeaws.Fault{{Action: "ec2:DescribeInstances", Before: func(w *fakeaws.World) { w.Instances = nil }}},
		},
	}.run(t)
}

func TestTheDeadlineIsOneForTheWholeUpdate(t *testing.T) {
	second := group("db", "name: db")
	_, calls := scenario{
		mode: updating, command: previewed, before: stack{fixed, second}, change: stack{redescribed(fixed), redescribed(second)},
		config: "not-checked: {timeoutSeconds: 0.5}", faults: []fakeaws.Fault{{Hang: true}}, want: unchecked("timeoutSeconds"),
	}.run(t)
	assert.LessOrEqual(t, len(calls.Of(listInterfaces)), 1, "the second group must find the time used up")
}
