package parallel_test

import (
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"

	"replaceguard/internal/parallel"
)

func TestAPanicReachesTheCallerAfterTheOtherWork(t *testing.T) {
	var sum atomic.Int32
	err := parallel.Catch(func() {
		parallel.Each(1, []int32{1, 0, 2}, func(n int32) {
			if n == 0 {
				panic("broken")
			}
			sum.Add(n)
		})
	})
	assert.EqualError(t, err, "broken")
	assert.EqualValues(t, 3, sum.Load())
}

func TestDoRunsItsTasksTogether(t *testing.T) {
	handOver := make(chan string)
	var got string
	parallel.Do(func() { got = <-handOver }, func() { handOver <- "met" })
	assert.Equal(t, "met", got)
}
