package protocol

import (
	"bytes"
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"replaceguard/cli"
	"replaceguard/internal/kinds"
	"replaceguard/internal/props"
	"replaceguard/plan"
	"replaceguard/policies"
	"replaceguard/tests/kindexamples"
)

// secretCase is a resource named "held" that cannot be deleted, in a stack that has one secret.
type secretCase struct {
	scenario
	secret string
}

// check runs the case twice: with the secret encrypted, as `pulumi stack export` leaves it, and with it readable.
func (c secretCase) check(t *testing.T) {
	t.Run("encrypted", func(t *testing.T) {
		assertEveryOutputIsFit(t, c.scenario, func(export []byte) []byte { return export })
	})
	t.Run("readable", func(t *testing.T) { assertEveryOutputIsFit(t, c.scenario, c.decrypt) })
}

// decrypt returns the export as --show-secrets prints it.
func (c secretCase) decrypt(export []byte) []byte {
	plaintext := `"plaintext": ` + strconv.Quote(strconv.Quote(c.secret))
	return bytes.ReplaceAll(export, []byte(`"ciphertext": "v1:encrypted"`), []byte(plaintext))
}

// assertEveryOutputIsFit searches each output as a whole, so a field that is added later is searched too.
func assertEveryOutputIsFit(t *testing.T, s scenario, editExport func([]byte) []byte) {
	s.load = func(_ context.Context, export []byte) (*plan.State, error) {
		return plan.Decode(bytes.NewReader(editExport(export)))
	}
	readReports := reportFiles(t)
	// destroy-check starts a relative path from its working directory, and not from $PWD.
	for _, variable := range []string{"REPLACEGUARD_JSON", "REPLACEGUARD_MARKDOWN"} {
		t.Setenv(variable, filepath.Join(os.Getenv("PWD"), os.Getenv(variable)))
	}

	s.command = "preview"
	preview := s.setUp(t)
	for _, v := range preview.play(t, preview.engine).violations {
		assertFitToPrint(t, v.Message)
	}
	report, _ := readReports()
	require.NotEmpty(t, report.Findings)
	require.NotEmpty(t, report.Findings[0].Holders, report.Findings[0].Message)

	export := editExport(preview.engine.export(t))
	for _, format := range []string{"--json=false", "--json=true"} {
		var out bytes.Buffer
		streams := cli.Streams{In: bytes.NewReader(export), Out: &out, Err: &out}
		cli.Run(t.Context(), []string{"destroy-check", "--file", "-", format}, streams)
		assert.Contains(t, out.String(), "delete-blocked")
		assertFitToPrint(t, out.String())
		readReports()
	}
	assertGoAPIIsFit(t, export)

	s.command = unpreviewed
	assertFitToPrint(t, s.logged(t))
	readReports()
}

// assertGoAPIIsFit gives the guard no secrets, as a caller outside this module has to.
func assertGoAPIIsFit(t *testing.T, export []byte) {
	state, err := plan.Decode(bytes.NewReader(export))
	require.NoError(t, err)
	guard := policies.NewGuard(policies.NewConfig(nil), nil, nil)

	each, merged, _ := guard.JudgeDestroy(t.Context(), state)
	require.NotEmpty(t, each)
	everyField, err := json.Marshal(append(each, merged...))
	require.NoError(t, err)
	assertFitToPrint(t, string(everyField))

	now := plan.Stack{State: state, Catalog: policies.Catalog}.Update()
	for _, change := range now.Changes {
		if change.URN.Name() != "held" || !kinds.MayHang(change.Type) {
			continue
		}
		change.Op, change.Order = plan.Delete, plan.DeleteFirst
		hangs := guard.ExplainHangs(t.Context(), now, []*plan.Change{change})
		require.Len(t, hangs, 1)
		assertFitToPrint(t, hangs[0].Message)
	}
}

func TestASecretNameIsInNoOutputOfAnyKind(t *testing.T) {
	// A plain word is the harder case, because the pack does not search its own sentences for one.
	const secret = hush
	for _, kind := range policies.Kinds() {
		s := exampleOf(kind)
		held := s.held.set(kinds.Catalog().Type(kind.Type).Delete.Name() + ": !secret " + secret)
		holder := s.holder("$held")
		if kind.Noun == "hosted zone" {
			holder = holder.set("name: www." + secret)
		}
		// The destroy must not free the resource by deleting what its holder lives in.
		var support stack
		for _, r := range s.support {
			support = append(support, r.with("retainOnDelete: true"))
		}
		s.support = support

		outside := scenario{before: s.with(held), outside: stack{holder}, change: gone(held)}
		t.Run(kind.Noun+"/held from outside", secretCase{outside, secret}.check)
		if !s.HolderIsNoResource {
			inside := scenario{before: s.with(held, holder.with("retainOnDelete: true")), change: gone(held, holder)}
			t.Run(kind.Noun+"/held by the stack", secretCase{inside, secret}.check)
			// Only AWS can tell which public addresses use a gateway.
			if kind.Noun != "internet gateway" {
				inside.env = withoutCredentials
				t.Run(kind.Noun+"/held according to the state", secretCase{inside, secret}.check)
			}
		}
	}
}

func TestASecretNameIsInNoOutputAboutData(t *testing.T) {
	for _, example := range kindexamples.DataStores() {
		store := kinds.Catalog().DataStore(example.Token)
		if store.Name == "" {
			continue
		}
		lost := withData(example.Token, "main").set(store.Name + ": !secret " + hush).with("ignoreChanges: [value]")
		t.Run(example.Token, func(t *testing.T) {
			s := scenario{command: "preview", before: stack{lost}, change: gone(lost), config: deny("{}")}
			readReports := reportFiles(t)
			r := s.setUp(t)
			r.play(t, r.engine)
			report, _ := readReports()
			require.Len(t, report.Changes, 1)
			require.NotEmpty(t, report.Findings)

			t.Chdir(os.Getenv("PWD"))
			for _, format := range []string{"--json=false", "--json=true"} {
				var out bytes.Buffer
				streams := cli.Streams{In: bytes.NewReader(r.engine.export(t)), Out: &out, Err: &out}
				cli.Run(t.Context(), []string{"destroy-check", "--file", "-", format}, streams)
				assert.Contains(t, out.String(), "main")
				assertFitToPrint(t, out.String())
				readReports()
			}

			s.inUpdate(unpreviewed).logged(t)
			readReports()
		})
	}
}

func TestASecretIsHiddenHoweverAWSSpellsIt(t *testing.T) {
	const balancerARN = "arn:aws:elasticloadbalancing:us-east-1:123456789012:loadbalancer/app/hush/0a1b2c3d"
	zone := declare("aws:route53/zone:Zone", "held", "name: !secret Hush.Corp.example.")
	record := declare("aws:route53/record:Record", "www", "zoneId: $held, name: www.hush.corp.example, type: A")
	protected := balancer("held", "").set("name: !secret hush, enableDeletionProtection: true").with(`id: "` + balancerARN + `"`)
	web := generated.named("held")
	cluster := declare("aws:ecs/cluster:Cluster", "cluster", "name: !secret hush")
	other := group("other", "name: !secret hush")
	otherRule := rule("in", "$other", "sourceSecurityGroupId: $held").with("retainOnDelete: true")
	for name, c := range map[string]secretCase{
		"in lower case, without its dot, in a longer name": {
			scenario{before: stack{zone}, outside: stack{record}, change: gone(zone)}, "Hush.Corp.example.",
		},
		"in the middle of an ARN": {
			scenario{before: stack{protected}, change: gone(protected), faults: denied("elasticloadbalancing:DescribeLoadBalancerAttributes")}, "hush",
		},
		"in the name, id and link of a holder of another resource": {
			scenario{before: stack{web, cluster}, outside: stack{service("api", "$held").set("cluster: $cluster")}, change: gone(web)}, "hush",
		},
		"as the group that a rule is in": {
			scenario{before: stack{web, other.with("retainOnDelete: true"), otherRule}, change: gone(web, otherRule)}, "hush",
		},
	} {
		t.Run(name, c.check)
	}
}

func TestASecretNameIsNotInTheUpdateLog(t *testing.T) {
	cluster := declare("aws:ecs/cluster:Cluster", "cluster", "name: !secret hush")
	s := scenario{command: unpreviewed, before: stack{fixed, cluster, api.set("cluster: $cluster")}, change: stack{redescribed(fixed)}}
	assert.Contains(t, s.logged(t), "The delete may hang on ECS service [secret]/api.")
}

func TestAnAccessKeyFromTheStateIsShortened(t *testing.T) {
	user := declare("aws:iam/user:User", "held", "name: main")
	key := declare("aws:iam/accessKey:AccessKey", "key", "user: $held").with("retainOnDelete: true, id: AKIAHUSH0000WXYZ")
	s := scenario{command: "preview", before: stack{user, key}, change: gone(user, key), faults: denied("iam:ListAccessKeys")}
	readReports := reportFiles(t)
	s.played(t)
	report, _ := readReports()
	require.NotEmpty(t, report.Findings[0].Holders)
	assert.Equal(t, "...WXYZ", report.Findings[0].Holders[0].ID)
	assertEveryOutputIsFit(t, s, bytes.Clone)
}

func TestAHiddenIDIsMarkedAndAnOpaqueIDStays(t *testing.T) {
	bucket, web := files.set("bucket: !secret hush"), generated.set("name: !secret hush")
	for prefix, s := range map[string]scenario{
		props.Redacted: {before: stack{bucket}, outside: stack{upload}, change: gone(bucket)},
		"sg-":          {before: stack{web}, outside: stack{shop}, change: gone(web)},
	} {
		readReports := reportFiles(t)
		s.played(t)
		report, _ := readReports()
		require.Len(t, report.Findings, 1)
		assert.True(t, strings.HasPrefix(report.Findings[0].ID, prefix), report.Findings[0].ID)
	}
}
