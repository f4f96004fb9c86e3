package awsdeps

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"replaceguard/internal/parallel"
	"replaceguard/tests/fakeaws"
	"replaceguard/tests/kindexamples"
)

type subject struct {
	name   string
	lookup Lookup
	id     string
}

// subjects are resources of busyWorld, with at least one for every lookup.
var subjects = addSubjects(newWorld())

// busyWorld has the subjects, and a running ECS service in the web group.
func busyWorld() *fakeaws.World {
	w := newWorld()
	addSubjects(w)
	w.AddService(fakeaws.Service{Name: "api", Groups: inWeb, Running: 2})
	return w
}

// addSubjects adds the example of every kind, with as many types of holder as the example has.
// The fake numbers its ids in order of creation, so the ids are the same in every new world.
func addSubjects(w *fakeaws.World) []subject {
	// The lookup makes a call of its own to confirm that a target group is unused.
	added := []subject{{"unused target group", TargetGroupHolders, green}}
	for i, example := range kindexamples.All() {
		s := subject{name: example.Noun, lookup: LookupFor(example.Noun)}
		if example.EveryHolder != nil {
			s.id = example.EveryHolder.Add(w)
		} else {
			s.id = example.AddHeld(w, fmt.Sprint("r", i)).ID
		}
		added = append(added, s)
	}
	return added
}

func causes(usage *Usage) string {
	var texts []string
	for _, gap := range usage.Gaps {
		texts = append(texts, gap.Cause)
	}
	return strings.Join(slices.Compact(texts), "\n")
}

func hides(usage *Usage, effect Effect) bool {
	return slices.ContainsFunc(usage.Gaps, func(gap Gap) bool { return gap.Effect == effect })
}

func heldInterfaces(usage *Usage) (ids []string) {
	for _, holder := range usage.Holders {
		ids = append(ids, holder.Interfaces...)
	}
	return distinct(ids)
}

func firm(usage *Usage) []string {
	return slices.DeleteFunc(summaries(usage), func(line string) bool { return !strings.HasPrefix(line, "firm") })
}

func blocks(usage *Usage) bool {
	return slices.ContainsFunc(usage.Holders, func(h Holder) bool { return h.Grip != Dangling })
}

// metadataGets are the Get actions that return no data, as s3:GetObject or secretsmanager:GetSecretValue would.
var metadataGets = []Action{
	"glue:GetTables", "iam:GetAccountSummary", "iam:GetLoginProfile", "iam:GetRolePolicy", "iam:GetUserPolicy",
	"kms:GetKeyLastUsage", "s3:GetBucketVersioning", "servicequotas:GetServiceQuota", "sqs:GetQueueAttributes", "tag:GetResources",
}

func TestLookupsCallExactlyTheDeclaredActionsAndOnlyRead(t *testing.T) {
	world := busyWorld()
	probes, stores, readings := addTaken(world), addStoreExamples(world), addReadings(world)
	server := serve(t, world)
	client := connect(t, server, everything)
	for _, p := range probes {
		p.ask(t, client)
	}
	for _, e := range stores {
		e.ask(t.Context(), client)
	}
	for _, r := range readings {
		r.ask(t.Context(), client)
	}
	for _, s := range subjects {
		hint := Hint{FinalSnapshot: "last", IsExpected: func(Holder) bool { return true }}
		assert.Empty(t, client.HoldersWithHints(t.Context(), s.lookup, map[string]Hint{s.id: hint})[s.id].Gaps, s.name)
	}
	_, err := SecurityGroupNames(t.Context(), client, []string{""})
	require.NoError(t, err)

	client.FillManagedBy(t.Context(), []*Holder{{ID: client.arn("ecs", fakeaws.Account, "service/prod/api")}})

	var declared []string
	for _, action := range Actions() {
		declared = append(declared, string(action))
		if !slices.Contains(metadataGets, action) {
			assert.Regexp(t, `^[\w-]+:(Describe|List)[A-Z]`, action)
		}
		assert.NotEqual(t, Action("cognito-idp:ListUsers"), action, "the action lists personal data")
	}
	assert.ElementsMatch(t, append(declared, "sts:GetCallerIdentity"), server.Calls().Actions())
}

func TestFailureOfEveryCallIsNamedAndNeverClear(t *testing.T) {
	for name, c := range map[string]struct {
		fault fakeaws.Fault
		want  string
	}{
		"denied":                 {fakeaws.Fault{Code: "UnauthorizedOperation"}, "was denied (UnauthorizedOperation)"},
		"throttled":              {fakeaws.Fault{Code: "RequestLimitExceeded"}, "was throttled (RequestLimitExceeded): try again"},
		"expired":                {fakeaws.Fault{Code: "ExpiredToken"}, "the AWS credentials have expired (ExpiredToken): renew them"},
		"a clock, to S3":         {fakeaws.Fault{Code: "RequestTimeTooSkewed"}, "set this machine's clock"},
		"a clock, to EC2":        {fakeaws.Fault{Code: "RequestExpired"}, "check this machine's clock, or renew"},
		"a slow clock":           {fakeaws.Fault{Code: "SignatureDoesNotMatch", Message: "Signature expired: 1 is now earlier than 2"}, "set this machine's clock"},
		"a fast clock":           {fakeaws.Fault{Code: "InvalidSignatureException", Message: "Signature not yet current: 2"}, "set this machine's clock"},
		"wrong key":              {fakeaws.Fault{Code: "AuthFailure"}, "AWS rejected the credentials (AuthFailure)"},
		"another error":          {fakeaws.Fault{Code: "OptInRequired"}, "failed (OptInRequired)"},
		"a server's 404":         {fakeaws.Fault{Code: "NotFound", Status: http.StatusNotFound}, "failed (NotFound)"},
		"a proxy refuses":        {fakeaws.Fault{Body: " ", Status: http.StatusForbidden}, "failed (HTTP status 403)"},
		"cut short":              {fakeaws.Fault{Body: `{"a":<a><b`}, "gave an answer that could not be read"},
		"a login page":           {fakeaws.Fault{Body: "<html><body>Sign in</body></html>"}, "gave an answer that could not be read"},
		"a page that quotes XML": {fakeaws.Fault{Body: "<html><DescribeNetworkInterfacesResponse/></html>"}, "gave an answer that could not be read"},
		"another call's reply":   {fakeaws.Fault{Body: "<CreateTagsResponse><return>true</return></CreateTagsResponse>"}, "gave an answer that could not be read"},
		"an empty object":        {fakeaws.Fault{Body: "{}"}, "gave an answer that could not be read"},
		"an empty reply":         {fakeaws.Fault{Body: " "}, "gave an answer that could not be read"},
		"no reply":               {fakeaws.Fault{Hang: true}, "AWS did not answer before the deadline: raise `timeoutSeconds`"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			world := busyWorld()
			stores := addStoreExamples(world)
			server := serve(t, world)
			server.Inject(c.fault)
			ctx, client := t.Context(), connect(t, server, everything)
			if c.fault.Hang {
				var cancel context.CancelFunc
				ctx, cancel = context.WithTimeout(ctx, 100*time.Millisecond)
				defer cancel()
			}
			parallel.Each(len(subjects), subjects, func(s subject) {
				usage := client.Holders(ctx, s.lookup, []string{s.id})[s.id]
				assert.True(t, hides(usage, HoldersUnseen), s.name)
				assert.False(t, usage.Found || usage.Missing, s.name)
				assert.Contains(t, causes(usage), c.want, s.name)
				assert.NotContains(t, causes(usage), fakeaws.AccessKey)
			})
			parallel.Each(len(stores), stores, func(e storeExample) {
				answer := e.ask(ctx, client)
				assert.False(t, answer.Empty || answer.Missing, e.Inventory)
				assert.Contains(t, summary(answer), c.want, e.Inventory)
			})
		})
	}
}

func TestRefusedConnection(t *testing.T) {
	server := serve(t, newWorld())
	server.Close()

	usage := usageOf(t, server, CertificateHolders, site)

	assert.Equal(t, []Gap{{Effect: HoldersUnseen, Cause: "AWS could not be reached (connection refused): check the network, region and endpoints"}}, usage.Gaps)
}

func TestPagingFaults(t *testing.T) {
	const action = "ec2:DescribeNetworkInterfaces"
	for name, c := range map[string]struct {
		fault fakeaws.Fault
		seen  int
		cause string
	}{
		"error on page two":       {fakeaws.Fault{Page: 2, Code: "InternalFault"}, 2, action + " failed (InternalFault)"},
		"empty page with a token": {fakeaws.Fault{Page: 1, EmptyPage: true}, 5, ""},
		"token that repeats":      {fakeaws.Fault{RepeatToken: true}, 2, action + " repeated a page token, so its list is incomplete"},
		"a burst of throttling":   {fakeaws.Fault{Page: 2, Times: 2, Code: "RequestLimitExceeded"}, 5, ""},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			world := newWorld()
			for range 5 {
				world.AddInterface(fakeaws.Interface{Groups: inWeb})
			}
			server := serve(t, world)
			server.SetPageSize(2)
			c.fault.Action = action
			server.Inject(c.fault)

			usage := usageOf(t, server, SecurityGroupHolders, web)

			assert.Len(t, usage.Holders, c.seen)
			assert.Equal(t, c.cause, causes(usage))
			assert.Equal(t, c.cause != "", hides(usage, HoldersUnseen))
		})
	}
}

func TestEveryListFollowsAnEmptyFirstPage(t *testing.T) {
	server := serve(t, busyWorld())
	for _, s := range subjects {
		server.Reset()
		whole := usageOf(t, server, s.lookup, s.id)
		server.Inject(fakeaws.Fault{Page: 1, EmptyPage: true})
		assert.Equal(t, whole, usageOf(t, server, s.lookup, s.id), s.name)
	}
}

func TestEndlessPagesStopAtTheDeadline(t *testing.T) {
	server := serve(t, busyWorld())
	server.Inject(fakeaws.Fault{EmptyPage: true})
	client := connect(t, server, everything)
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()

	usage := client.Holders(ctx, SecurityGroupHolders, inWeb)[web]

	assert.True(t, hides(usage, HoldersUnseen))
	assert.Contains(t, causes(usage), "deadline")
}

func TestWhatVanishesBetweenCallsIsNoGapAndNeverFirm(t *testing.T) {
	noClusters := func(w *fakeaws.World) { w.Clusters = nil }
	noListeners := func(w *fakeaws.World) { w.Listeners = nil }
	service := withService(fakeaws.Service{Running: 1})
	listener := withListeners(fakeaws.Listener{
		Certificate: otherSite, Certificates: []string{site}, Rules: []fakeaws.ListenerRule{{Priority: 1, Forward: []string{blue}}},
	})
	for _, c := range []struct {
		subject
		build, vanish func(*fakeaws.World)
	}{
		{subject{"ecs:ListServices", SecurityGroupHolders, web}, withService(fakeaws.Service{}), noClusters},
		{subject{"ecs:DescribeServices", SecurityGroupHolders, web}, service, noClusters},
		{subject{"ecs:ListClusters", SecurityGroupHolders, web}, service, noClusters},
		{subject{"ecs:DescribeTasks", SecurityGroupHolders, web}, func(w *fakeaws.World) { w.AddTask(fakeaws.Task{Groups: inWeb}) }, noClusters},
		{subject{"ec2:DescribeInstances", SubnetHolders, front}, func(w *fakeaws.World) { w.AddInstance(fakeaws.Instance{Subnet: front}) },
			func(w *fakeaws.World) { w.Instances = nil }},
		{subject{"elasticloadbalancing:DescribeListeners", TargetGroupHolders, blue}, listener, func(w *fakeaws.World) { w.Balancers = nil }},
		{subject{"elasticloadbalancing:DescribeRules", TargetGroupHolders, blue}, listener, noListeners},
		{subject{"elasticloadbalancing:DescribeListenerCertificates", CertificateHolders, site}, listener, noListeners},
	} {
		t.Run(c.name, func(t *testing.T) {
			world := newWorld()
			c.build(world)
			server := serve(t, world)
			server.Inject(fakeaws.Fault{Action: c.name, Before: c.vanish})

			usage := usageOf(t, server, c.lookup, c.id)

			assert.NotEmpty(t, server.Calls().Of(c.name))
			assert.Empty(t, usage.Gaps)
			assert.Empty(t, firm(usage))
		})
	}
}

func TestFailuresInsideAGoodReplyAreAGap(t *testing.T) {
	server := serve(t, busyWorld())
	server.Inject(fakeaws.Fault{Action: "ecs:DescribeServices", Body: `{"failures":[{"reason":"INTERNAL"}]}`})

	usage := usageOf(t, server, SecurityGroupHolders, web)

	assert.Contains(t, summaries(usage), "loose ECS service default/api x2")
	assert.Equal(t, "ecs:DescribeServices failed for some of the items asked for", causes(usage))
}

func TestTheWrongAccountFindsNothingAndSaysWhichItIs(t *testing.T) {
	server := serve(t, &fakeaws.World{Account: otherAccount}, busyWorld())
	for _, s := range subjects {
		assert.Equal(t, &Usage{Missing: true, Account: otherAccount}, usageOf(t, server, s.lookup, s.id), s.name)
	}
}

func TestAnInterruptedReadIsNotRemembered(t *testing.T) {
	server := serve(t, busyWorld())
	client := connect(t, server, everything)
	ctx, interrupt := context.WithCancel(t.Context())
	server.Inject(fakeaws.Fault{Action: "ecs:ListServices", Times: 1, Before: func(*fakeaws.World) { interrupt() }})

	assert.Contains(t, causes(client.Holders(ctx, SecurityGroupHolders, inWeb)[web]), "the check was interrupted")
	assert.Empty(t, client.Holders(t.Context(), SecurityGroupHolders, inWeb)[web].Gaps)
}
