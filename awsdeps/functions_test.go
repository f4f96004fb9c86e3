package awsdeps

import (
	"context"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"replaceguard/tests/fakeaws"
)

// receding always has a little time left, so a share of it runs out while it does not.
type receding struct{ context.Context }

func (receding) Deadline() (time.Time, bool) { return time.Now().Add(300 * time.Millisecond), true }

func TestFunctionsAreTracedWhenTheirVersionsTakeTooLong(t *testing.T) {
	world := newWorld()
	for version := range 60 {
		world.AddFunction(fakeaws.Function{Name: "busy", Version: strconv.Itoa(version + 1), Groups: inOther})
	}
	world.AddFunction(fakeaws.Function{Name: "api", Groups: inWeb, Subnets: inFront})
	server := serve(t, world)
	server.Inject(fakeaws.Fault{Action: "lambda:ListFunctions", Page: 2, Hang: true})
	client := connect(t, server, Options{})
	ctx, cancel := context.WithTimeout(t.Context(), generousDeadline)
	defer cancel()

	usage := client.Holders(receding{ctx}, SecurityGroupHolders, inWeb)[web]

	assert.Equal(t, []string{"firm Lambda function api x1"}, summaries(usage))
	assert.Equal(t, []Gap{{Effect: OwnersUnseen, Cause: "the published versions of Lambda functions were not all listed in time: raise `timeoutSeconds`"}}, usage.Gaps)
}

func TestOneListOfFunctionsServesEveryLookupOfARun(t *testing.T) {
	world := newWorld()
	world.AddFunction(fakeaws.Function{Name: "api", Groups: inWeb, Subnets: inFront})
	server := serve(t, world)
	client := connect(t, server, Options{})

	client.Holders(t.Context(), SecurityGroupHolders, inWeb)
	usage := client.Holders(t.Context(), SubnetHolders, inFront)[front]

	assert.Equal(t, []string{"firm Lambda function api x1"}, summaries(usage))
	assert.Len(t, server.Calls().Of("lambda:ListFunctions"), 1)
}
