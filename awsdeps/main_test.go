package awsdeps

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"replaceguard/tests/fakeaws"
)

// TestMain points the environment at an empty fake, so that no mistake in a test can reach a real account.
func TestMain(m *testing.M) {
	fallback := fakeaws.Start(&fakeaws.World{})
	defer fallback.Close()
	set := func(name, value string) {
		if err := os.Setenv(name, value); err != nil {
			panic(err)
		}
	}
	fallback.Setenv(set)
	// Loopback is never proxied, so this catches only a call that ignores the endpoints.
	set("HTTPS_PROXY", fallback.URL)
	set("HTTP_PROXY", fallback.URL)
	set("NO_PROXY", "localhost")
	m.Run()
}

// Ids that the tests choose themselves, so that tables can name them.
const (
	web, other       = "sg-000000000000000aa", "sg-000000000000000bb"
	front, back      = "subnet-000000000000000aa", "subnet-000000000000000bb"
	elbPrefix        = "arn:aws:elasticloadbalancing:us-east-1:123456789012:"
	blue, green      = elbPrefix + "targetgroup/blue/aa", elbPrefix + "targetgroup/green/bb"
	shop             = elbPrefix + "loadbalancer/app/shop/aa"
	site, otherSite  = "arn:aws:acm:us-east-1:123456789012:certificate/aa", "arn:aws:acm:us-east-1:123456789012:certificate/bb"
	otherAccount     = "210987654321"
	generousDeadline = time.Minute
)

var (
	inWeb, inOther, inFront = []string{web}, []string{other}, []string{front}
	everything              = Options{IdleScan: generousDeadline}
	generatedID             = regexp.MustCompile(`\b(eni|i|lt|sg)-0{12}a[0-9a-f]{4}`)
)

// newWorld has two of each kind of resource, and nothing that holds them.
func newWorld() *fakeaws.World {
	return &fakeaws.World{
		Groups:         []fakeaws.Group{{ID: web, Name: "web", VPC: fakeaws.DefaultVPC}, {ID: other, Name: "other", VPC: fakeaws.DefaultVPC}},
		Subnets:        []fakeaws.Subnet{{ID: front, VPC: "vpc-1", CIDR: "10.0.1.0/24"}, {ID: back, VPC: "vpc-1", CIDR: "10.0.2.0/24"}},
		TargetGroups:   []fakeaws.TargetGroup{{ARN: blue, Name: "blue", VPC: fakeaws.DefaultVPC}, {ARN: green, Name: "green", VPC: fakeaws.DefaultVPC}},
		Certificates:   []fakeaws.Certificate{{ARN: site}, {ARN: otherSite}},
		DBSubnetGroups: []string{"main", "spare"}, DBParameterGroups: []string{"main", "spare"}, DBClusterParameterGroups: []string{"main", "spare"},
	}
}

func serve(t testing.TB, first *fakeaws.World, others ...*fakeaws.World) *fakeaws.Server {
	server := fakeaws.Start(first, others...)
	t.Cleanup(server.Close)
	return server
}

func settingsFor(url string) Settings {
	return Settings{Endpoints: fakeaws.ProviderEndpoints(url)}
}

func connect(t testing.TB, server *fakeaws.Server, options Options) *Client {
	t.Helper()
	client, err := Connect(t.Context(), settingsFor(server.URL), options)
	require.NoError(t, err)
	return client
}

func usageOf(t *testing.T, server *fakeaws.Server, lookup Lookup, id string) *Usage {
	t.Helper()
	return connect(t, server, everything).Holders(t.Context(), lookup, []string{id})[id]
}

// summaries gives a line for each holder, as in "firm ECS service prod/api x2", where 2 counts its interfaces.
func summaries(usage *Usage) (lines []string) {
	for _, h := range usage.Holders {
		line := fmt.Sprintf("%s %s %s", map[Grip]string{Firm: "firm", Loose: "loose", Untraced: "untraced", Dangling: "dangling"}[h.Grip], h.Type, h.Name)
		if h.Detail != "" && h.Detail != h.ID {
			line += " [" + h.Detail + "]"
		}
		if h.Pinned {
			line += " pinned"
		}
		if len(h.Interfaces) > 0 {
			line += fmt.Sprint(" x", len(h.Interfaces))
		}
		// Ids that the fake numbers in order of creation would tie a test to that order.
		lines = append(lines, generatedID.ReplaceAllString(line, "$1-*"))
	}
	return lines
}

type holderCase struct {
	name  string
	build func(w *fakeaws.World)
	// want has one summary a line.
	want string
}

// testHolders runs each case with full pages and with one item a page, and expects a complete answer both times.
func testHolders(t *testing.T, lookup Lookup, id string, cases []holderCase) {
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			world := newWorld()
			c.build(world)
			server := serve(t, world)
			for _, size := range []int{0, 1} {
				server.SetPageSize(size)
				usage := usageOf(t, server, lookup, id)
				assert.Equal(t, c.want, strings.Join(summaries(usage), "\n"), "page size %d", size)
				assert.Empty(t, usage.Gaps)
				assert.True(t, usage.Found)
			}
		})
	}
}
