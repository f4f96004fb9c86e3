package cli

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"replaceguard/internal/results"
	"replaceguard/tests/fakeaws"
)

// stateOf makes an export from "type name id" lines, with any further fields of the record after them.
func stateOf(t *testing.T, resources ...string) string {
	const provider = "urn:pulumi:prod::shop::pulumi:providers:aws::default"
	records := []string{`{"urn": "` + provider + `", "type": "pulumi:providers:aws", "custom": true}`}
	for _, line := range resources {
		parts := append(strings.SplitN(line, " ", 4), `"taint": false`)
		records = append(records, fmt.Sprintf(`{"urn": "urn:pulumi:prod::shop::%s::%s", "type": "%[1]s", "custom": true, "id": "%[3]s", "provider": "%s::1", %s}`,
			parts[0], parts[1], parts[2], provider, parts[3]))
	}
	return tempFile(t, "stack.json", `{"version": 3, "deployment": {"resources": [`+strings.Join(records, ",")+`]}}`)
}

func TestDestroyCheckListsTheTypesThatItHasNoCheckFor(t *testing.T) {
	serve(t, func(w *fakeaws.World) { w.AddBucket("files") })
	state := stateOf(t, "aws:s3/bucket:Bucket files files", "aws-native:s3:Bucket native native", "aws:sns/topic:Topic a a", "aws:sns/topic:Topic b b",
		`aws:kms/key:Key kept kept "retainOnDelete": true`, `aws:sns/topic:Topic read read "external": true`)

	assert.Equal(t, outcome{0, `There is no check for the deletes of 2 types:
  aws-native:s3:Bucket (1)
  aws:sns/topic:Topic (2)

Nothing blocks the destroy of the rest. Resources of a covered kind: 1. Of other types: 3.

Will be lost:
  nothing that the pack knows of

Left in AWS:
  KMS key "kept" (kept): all of it, since it is retained
`, ""}, run(t, "destroy-check", "-f", state))
	assert.Equal(t, []results.TypeCount{{Type: "aws-native:s3:Bucket", Count: 1}, {Type: "aws:sns/topic:Topic", Count: 2}}, parse[results.Report](t, run(t, "destroy-check", "--json", "-f", state)).UncheckedTypes)
}

func TestDestroyCheckTellsAHolderOfManyOnce(t *testing.T) {
	serve(t, func(w *fakeaws.World) {
		subnets := []string{w.AddSubnet(fakeaws.Subnet{ID: "subnet-a"}), w.AddSubnet(fakeaws.Subnet{ID: "subnet-b"})}
		w.AddBalancer(fakeaws.Balancer{Name: "shop", Groups: inWeb, Subnets: subnets})
		w.AddInterface(fakeaws.Interface{ID: "eni-1", Subnet: "subnet-b"})
		w.AddInterface(fakeaws.Interface{ID: "eni-2", Subnet: w.AddSubnet(fakeaws.Subnet{ID: "subnet-c"})})
	})
	const subnet = "aws:ec2/subnet:Subnet "
	state := stateOf(t, "aws:ec2/securityGroup:SecurityGroup web "+web, subnet+"a subnet-a", subnet+"c subnet-c", subnet+"b subnet-b")

	markdown := tempFile(t, "summary.md", "")
	t.Setenv("REPLACEGUARD_MARKDOWN", markdown)

	text := run(t, "destroy-check", "-f", state).out

	assert.Equal(t, 1, strings.Count(readFile(t, markdown), "[`load balancer shop`](https://"))
	assert.Equal(t, 2, strings.Count(text, "[mandatory]"), text)
	assert.Equal(t, 1, strings.Count(text, "  load balancer shop "), text)
	assert.Regexp(t, `shop +2 interfaces .* uses "web", "a" and "b"\n`, text)
	assert.Regexp(t, `eni-1 .* uses "b"\n`, text)
	assert.Len(t, parse[results.Report](t, run(t, "destroy-check", "--json", "-f", state)).Findings, 4, "JSON keeps a finding for each resource")
}

func TestDestroyCheckIsNotClearWhenANewerActionIsDenied(t *testing.T) {
	serve(t).Inject(fakeaws.Fault{Action: "s3:ListBucketVersions", Code: "AccessDenied"})
	assert.Equal(t, 2, run(t, "destroy-check", "-f", stateOf(t, "aws:s3/bucket:Bucket files files")).code)
}
