package analyzer

import (
	"context"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
)

func TestEachStepOfAnUpdateGetsTheWholeTimeUntilOneRunsOut(t *testing.T) {
	const limit = time.Hour
	timeLeft := func(b *budget) (left time.Duration) {
		b.spend(t.Context(), limit, func(ctx context.Context) {
			deadline, _ := ctx.Deadline()
			left = time.Until(deadline)
		})
		return left
	}
	answered, hung := &budget{spent: limit - time.Minute}, &budget{spent: limit}

	answered.renew(limit)
	hung.renew(limit)

	assert.Greater(t, timeLeft(answered), limit/2)
	assert.Negative(t, timeLeft(hung))
}
