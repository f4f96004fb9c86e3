package fakeaws

import (
	"fmt"
	"strconv"
)

const tokenFormat = "page-%d-from-%d"

// pageLimits are a call's page size parameter, its bounds, and the size that applies without it.
type pageLimits struct {
	parameter          string
	least, most, usual int
}

// paged returns the request's page of the items for which keep returns true. A nil keep accepts every item.
// The token holds a position, so that a whole list costs one pass.
func paged[T any](r *request, limits pageLimits, items []T, keep func(*T) bool) (page []T, token string) {
	size := limits.usual
	if asked := r.Params.Get(limits.parameter); asked != "" {
		size, _ = strconv.Atoi(asked)
		if size < limits.least || size > limits.most {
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
