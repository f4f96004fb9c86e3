package fakeaws

import (
	"fmt"
	"math"
	"strconv"
)

const tokenFormat = "page-%d-from-%d"

// pageLimits are a call's page size parameter, its bounds, and the size that applies without it.
type pageLimits struct {
	parameter          string
	least, most, usual int
}

var (
	ec2Pages         = pageLimits{"MaxResults", 5, 1000, math.MaxInt}
	templatePages    = pageLimits{"MaxResults", 1, 200, 200}
	autoScalingPages = pageLimits{"MaxRecords", 1, 100, 50}
	ecsPages         = pageLimits{"maxResults", 1, 100, 100}
	servicePages     = pageLimits{"maxResults", 1, 100, 10}
	elbPages         = pageLimits{"PageSize", 1, 400, 400}
	rdsPages         = pageLimits{"MaxRecords", 20, 100, 100}
	objectPages      = pageLimits{"max-keys", 1, 1000, 1000}
	recordPages      = pageLimits{"maxitems", 1, 300, 300}
	imagePages       = pageLimits{"maxResults", 1, 1000, 100}
	logGroupPages    = pageLimits{"limit", 1, 50, 50}
	targetPages      = pageLimits{"Limit", 1, 100, 100}
	iamPages         = pageLimits{"MaxItems", 1, 1000, 100}
	routeTablePages  = pageLimits{"MaxResults", 5, 100, math.MaxInt}
	egressPages      = pageLimits{"MaxResults", 5, 255, math.MaxInt}
	unpaged          = pageLimits{usual: math.MaxInt}
	lambdaPages      = pageLimits{"MaxItems", 1, 50, 50}
)

// paged returns the request's page of the items that keep accepts, or of all of them if it is nil.
// The token holds a position, so that a whole list costs one pass.
func paged[T any](r *request, limits pageLimits, items []T, keep func(*T) bool) (page []T, token string) {
	size := limits.usual
	if asked := r.Params.Get(limits.parameter); asked != "" {
		if size, _ = strconv.Atoi(asked); size < limits.least || size > limits.most {
			return nil, r.fail("InvalidParameterValue")
		}
	}
	if r.pageCap > 0 {
		size = min(size, r.pageCap)
	}
	if r.fault.EmptyPage {
		return nil, fmt.Sprintf(tokenFormat, r.page+1, r.offset)
	}
	for i := r.offset; i < len(items) && token == ""; i++ {
		switch {
		case keep != nil && !keep(&items[i]):
		case len(page) == size:
			token = fmt.Sprintf(tokenFormat, r.page+1, i)
		default:
			page = append(page, items[i])
		}
	}
	if r.fault.RepeatToken {
		token = fmt.Sprintf(tokenFormat, 2, 0)
	}
	return page, token
}
