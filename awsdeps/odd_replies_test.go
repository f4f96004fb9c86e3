package awsdeps

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"

	"replaceguard/internal/awsterms"
	"replaceguard/tests/fakeaws"
)

func TestAPageThatIsTruncatedAndLeadsNowhereIsAGap(t *testing.T) {
	// IsTruncated is the only element, in the reply of each protocol.
	iamPage := func(operation string) string {
		return "<" + operation + "Response><" + operation + "Result><IsTruncated>true</IsTruncated></" +
			operation + "Result></" + operation + "Response>"
	}
	pages := map[string]string{
		"s3:ListBucketVersions":          "<ListVersionsResult><IsTruncated>true</IsTruncated></ListVersionsResult>",
		"route53:ListResourceRecordSets": "<ListResourceRecordSetsResponse><IsTruncated>true</IsTruncated></ListResourceRecordSetsResponse>",
	}
	for _, action := range Actions() {
		if service, operation := string(action[:4]), string(action[4:]); service == "iam:" && operation[:4] == "List" {
			pages[string(action)] = iamPage(operation)
		}
	}
	world := busyWorld()
	taken := addTaken(world)
	for action, page := range pages {
		server := serve(t, world)
		called := 0
		// makesCall runs ask with one page spoiled, and reports whether ask read that page.
		makesCall := func(ask func(*Client)) bool {
			server.Reset()
			server.Inject(fakeaws.Fault{Action: action, Body: page})
			ask(connect(t, server, everything))
			called += len(server.Calls().Of(action))
			return len(server.Calls().Of(action)) > 0
		}
		for _, s := range subjects {
			var usage *Usage
			if makesCall(func(c *Client) { usage = c.Holders(t.Context(), s.lookup, []string{s.id})[s.id] }) {
				assert.True(t, hides(usage, HoldersUnseen), "%s: %s", s.name, action)
				assert.Contains(t, causes(usage), action+" cut its list short and gave no marker", s.name)
			}
		}
		for _, p := range taken {
			question := &awsterms.Question{Parts: p.taken}
			if makesCall(func(c *Client) { c.Probe(t.Context(), p.name, []*awsterms.Question{question}) }) {
				assert.Error(t, question.Err, "%s: %s", p.name, action)
			}
		}
		assert.NotZero(t, called, action)
	}
}

func TestARecordIsNotFreeOnAPageThatLeadsNowhere(t *testing.T) {
	server := serve(t, &fakeaws.World{})
	server.Inject(fakeaws.Fault{Body: `<ListResourceRecordSetsResponse><IsTruncated>true</IsTruncated><ResourceRecordSets>
		<ResourceRecordSet><Name>example.com.</Name><Type>NS</Type></ResourceRecordSet>
	</ResourceRecordSets></ListResourceRecordSetsResponse>`})
	question := &awsterms.Question{Parts: []string{"Z1", "example.com", "A", ""}}

	connect(t, server, everything).Probe(t.Context(), "records", []*awsterms.Question{question})

	assert.ErrorContains(t, question.Err, "gave no marker")
}

func TestAPlainListOfObjectsIsNoListOfVersions(t *testing.T) {
	server := serve(t, &fakeaws.World{})
	server.Inject(fakeaws.Fault{Body: "<ListBucketResult><Name>files</Name><Contents><Key>a</Key></Contents></ListBucketResult>"})

	usage := usageOf(t, server, bucketHolders, "files")

	assert.Equal(t, []Gap{{Effect: HoldersUnseen, Cause: "s3:ListBucketVersions " + unreadable}}, usage.Gaps)
}

func TestACodeForAnotherResourceOfTheServiceIsAGap(t *testing.T) {
	for _, c := range []struct {
		lookup           Lookup
		id, action, code string
	}{
		{bucketHolders, "files", "s3:ListBucketVersions", "NoSuchVersion"},
		{repositoryHolders, "images", "ecr:ListImages", "ImageNotFoundException"},
		{loadBalancerHolders, shop, "elasticloadbalancing:DescribeLoadBalancerAttributes", "ListenerNotFound"},
		{optionGroupHolders, "main", "rds:DescribeOptionGroups", "DBSnapshotNotFound"},
	} {
		server := serve(t, newWorld())
		server.Inject(fakeaws.Fault{Action: c.action, Code: c.code, Status: http.StatusNotFound})

		usage := usageOf(t, server, c.lookup, c.id)

		assert.False(t, usage.Missing, c.action)
		assert.Equal(t, c.action+" failed ("+c.code+")", causes(usage))
	}
}
