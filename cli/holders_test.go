package cli

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"replaceguard/internal/results"
	"replaceguard/policies"
	"replaceguard/tests/fakeaws"
	"replaceguard/tests/kindexamples"
)

func template(w *fakeaws.World) {
	w.AddLaunchTemplate(fakeaws.LaunchTemplate{Name: "batch", Groups: inWeb})
}

func parse[T holdersReport | doctorReport | results.Report](t *testing.T, got outcome) (report T) {
	t.Helper()
	assert.Empty(t, got.err)
	require.NoError(t, json.Unmarshal([]byte(got.out), &report), got.out)
	return report
}

func TestHoldersOfABucketNeedsNoRegionAndSaysThatItListsASample(t *testing.T) {
	serve(t, func(w *fakeaws.World) {
		*w.AddBucket("files") = fakeaws.Bucket{Region: "eu-west-1", Objects: []fakeaws.Object{{Key: "a"}, {Key: "b"}}}
	}).SetPageSize(1)
	t.Setenv("AWS_REGION", "")

	assert.Equal(t, outcome{1, "S3 bucket arn:aws:s3:::files: held\n└── object a\nAnd perhaps more, which were not listed.\n", ""}, run(t, "holders", "arn:aws:s3:::files"))
	assert.True(t, parse[holdersReport](t, run(t, "holders", "--json", "arn:aws:s3:::files")).Resources[0].More)
}

func TestHoldersOfEveryKind(t *testing.T) {
	type heldBy struct{ noun, holder string }
	want := map[string]heldBy{web: {"security group", "prod/api"}}
	serve(t, service, func(w *fakeaws.World) {
		for i, kind := range policies.Kinds() {
			held := kindexamples.For(kind.Noun).AddHeld(w, fmt.Sprint("r", i))
			for _, id := range held.IDs {
				want[id] = heldBy{kind.Noun, held.HolderName}
			}
		}
	})
	// The first id is one of the others again, as it would come from a file with Windows line endings.
	args := slices.AppendSeq([]string{"holders", "--json", " " + web + "\r"}, maps.Keys(want))

	got := run(t, args...)

	assert.Equal(t, 1, got.code)
	report := parse[holdersReport](t, got)
	assert.Len(t, report.Resources, len(want))
	for _, resource := range report.Resources {
		assert.Equal(t, results.Held, resource.Status, resource.ID)
		require.Len(t, resource.Holders, 1, resource.ID)
		actual := heldBy{resource.Kind, resource.Holders[0].Name}
		assert.Equal(t, want[resource.ID], actual, resource.ID)
	}
}

func TestHoldersTakesAnARNWhoseNameHasASlash(t *testing.T) {
	serve(t, func(w *fakeaws.World) {
		*w.AddRepository("team/app") = []string{"v1"}
		*w.AddRule("orders/nightly") = []string{"report"}
	})
	for arn, want := range map[string]string{
		"arn:aws:ecr:us-east-1:123456789012:repository/team/app":    "v1",
		"arn:aws:events:us-east-1:123456789012:rule/orders/nightly": "report",
	} {
		assert.Equal(t, want, onlyHolder(t, arn).Name)
	}
}

func TestHoldersLinksToTheConsole(t *testing.T) {
	const subnet = "subnet-0a1b2c3d"
	ids := []string{web, subnet}
	serve(t, service, func(w *fakeaws.World) {
		w.AddInstance(fakeaws.Instance{Subnet: w.AddSubnet(fakeaws.Subnet{ID: subnet})})
		// A listener, an RDS instance and an RDS cluster hold these three.
		for i, noun := range []string{"target group", "DB subnet group", "DB cluster parameter group"} {
			ids = append(ids, kindexamples.For(noun).AddHeld(w, fmt.Sprint("r", i)).IDs...)
		}
	})
	for _, id := range ids {
		assert.Contains(t, onlyHolder(t, id).ConsoleURL, "https://console.aws.amazon.com/", id)
	}
}

func onlyHolder(t *testing.T, id string) results.Holder {
	t.Helper()
	resource := parse[holdersReport](t, run(t, "holders", "--json", id)).Resources[0]
	assert.Equal(t, results.Held, resource.Status, id)
	require.Len(t, resource.Holders, 1, id)
	return resource.Holders[0]
}

func TestHoldersVerdicts(t *testing.T) {
	nothing := func(*fakeaws.World) {}
	denied := func(action string) []fakeaws.Fault { return []fakeaws.Fault{{Action: action, Code: "AccessDenied"}} }
	const foreign = "the credentials are for account 123456789012, not " + otherAccount
	for name, c := range map[string]struct {
		build  func(*fakeaws.World)
		faults []fakeaws.Fault
		args   string
		status results.Status
		text   string
	}{
		"unused":            {nothing, nil, web, results.Clear, "security group " + web + " in us-east-1: clear\n"},
		"only named":        {template, nil, web, results.Clear, "(does not block the delete)"},
		"idle scan denied":  {nothing, denied("ecs:ListClusters"), web, results.Clear, "Not checked: ecs:ListClusters was denied"},
		"interfaces denied": {service, denied("ec2:DescribeNetworkInterfaces"), web, results.NotChecked, "ec2:DescribeNetworkInterfaces was denied"},
		"held, with a gap":  {service, denied("ec2:DescribeSecurityGroups"), web, results.Held, "ec2:DescribeSecurityGroups was denied"},
		"no reply":          {nothing, []fakeaws.Fault{{Hang: true}}, web + " --timeout 50ms", results.NotChecked, "before the deadline: raise --timeout"},
		"not found":         {nothing, nil, "sg-eeeeeeee", results.NotChecked, "not found in us-east-1 of account 123456789012"},
		"held and missing":  {service, nil, web + " sg-eeeeeeee", results.Held, "not found"},
		"missing and clear": {nothing, nil, "sg-eeeeeeee " + web, results.NotChecked, "not found"},
		"--region":          {nothing, nil, "sg-eeeeeeee --region eu-west-1", results.Clear, "in eu-west-1: clear"},
		"an ARN's region":   {nothing, nil, "--region us-east-1 " + web + " arn:aws:ec2:eu-west-1:123456789012:security-group/sg-eeeeeeee", results.Clear, "in eu-west-1"},
		"--profile":         {nothing, nil, "sg-22222222 --profile other", results.Clear, "clear"},
		"unknown profile":   {nothing, nil, web + " --profile nope", results.NotChecked, `the AWS profile "nope" does not exist`},
		"malformed region":  {nothing, nil, web + " --region us_east/1", results.NotChecked, `"us_east/1" is not an AWS region`},
		"wrong account":     {nothing, nil, "arn:aws:ec2:us-east-1:" + otherAccount + ":security-group/sg-22222222", results.NotChecked, foreign},
		"the same name in the wrong account": {func(w *fakeaws.World) {
			w.DBSubnetGroups = []string{"main"}
			w.AddDatabase(fakeaws.Database{Name: "orders", SubnetGroup: "main"})
		}, nil, "arn:aws:rds:us-east-1:" + otherAccount + ":subgrp:main", results.NotChecked, "not checked\nNot checked: " + foreign},
		"a shared subnet": {func(w *fakeaws.World) { w.AddSubnet(fakeaws.Subnet{ID: "subnet-0a1b2c3d", SharedBy: otherAccount}) },
			nil, "subnet-0a1b2c3d", results.NotChecked, "shared by account " + otherAccount},
		"the caller is unknown": {nothing, denied("sts:GetCallerIdentity"), web, results.NotChecked, "whether it is shared"},
	} {
		t.Run(name, func(t *testing.T) {
			serve(t, c.build).Inject(c.faults...)
			t.Setenv("AWS_SHARED_CREDENTIALS_FILE", tempFile(t, "credentials", "[other]\naws_access_key_id=other-key\naws_secret_access_key=fake\n"))
			args := append([]string{"holders"}, strings.Fields(c.args)...)
			code := map[results.Status]int{results.Clear: 0, results.Held: 1, results.NotChecked: 2}[c.status]

			text, asJSON := run(t, args...), run(t, append(args, "--json")...)

			assert.Equal(t, [2]int{code, code}, [2]int{text.code, asJSON.code})
			assert.Contains(t, text.out, c.text)
			assert.Empty(t, text.err)
			assert.Equal(t, c.status, parse[holdersReport](t, asJSON).Status)
			assert.NotContains(t, asJSON.out, "null")
		})
	}
}

func TestHoldersNamesItsOwnFlagWhenTheIdleScanRunsOut(t *testing.T) {
	serve(t).Inject(fakeaws.Fault{Action: "ecs:ListClusters", Hang: true})
	out := run(t, "holders", web, "--idle-scan", "20ms").out
	assert.Contains(t, out, "used up its 20ms: raise --idle-scan\n")
	assert.NotContains(t, run(t, "holders", web, "--idle-scan", "0").out, "Not checked")
}

func TestTreeIsCappedAndInert(t *testing.T) {
	serve(t, func(w *fakeaws.World) {
		w.AddService(fakeaws.Service{Name: "api", Groups: inWeb, Running: 13})
		w.AddInterface(fakeaws.Interface{Groups: inWeb, Description: "a\nb\u009b31m<{%fg 1%}>"})
	})

	out := run(t, "holders", web).out

	assert.Contains(t, out, "└── and 3 more\n")
	assert.Contains(t, out, `"a\nb\u009b31m<{\%fg 1%\}>"`)
	asJSON := run(t, "holders", web, "--json")
	assert.Len(t, parse[holdersReport](t, asJSON).Resources[0].Holders[0].Interfaces, 13)
}

func TestHoldersRoundTrips(t *testing.T) {
	server := serve(t, service, balancer, template, func(w *fakeaws.World) {
		w.AddInstance(fakeaws.Instance{Groups: inWeb})
		w.AddFunction(fakeaws.Function{Name: "job", Groups: inWeb})
		w.AddDatabase(fakeaws.Database{Name: "orders", Groups: inWeb})
		w.AddGroup(fakeaws.Group{Ingress: []fakeaws.Rule{{Source: web}}})
	})
	server.SetLatency(50 * time.Millisecond)

	// A busy machine can only add to the count, by sending a call of one round after another has been answered.
	const tries, most = 5, 4
	trips := most + 1
	for i := 0; i < tries && trips > most; i++ {
		server.Reset()
		require.Len(t, parse[holdersReport](t, run(t, "holders", web, "--json")).Resources[0].Holders, 7)
		trips = server.Calls().RoundTrips()
	}
	t.Logf("%d calls in %d round trips", len(server.Calls()), trips)
	assert.LessOrEqual(t, trips, most)
}
