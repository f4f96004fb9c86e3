package analyzer

import (
	"context"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

// largeHeap is the size, in bytes, from which memory matters more than time. A stack of 20,000 resources
// reaches it, and so does a security group that tens of thousands of network interfaces use.
const largeHeap = 80 << 20

// saveMemoryOnceLarge waits until the heap is large, and then makes the garbage collector run more often. By default Go
// lets the heap double between collections. A small run keeps that default, because it is faster.
func saveMemoryOnceLarge(ctx context.Context) {
	ticker := time.NewTicker(100 * time.Millisecond)
	defer ticker.Stop()
	liveHeap := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		metrics.Read(liveHeap)
		if liveHeap[0].Value.Uint64() >= largeHeap {
			debug.SetGCPercent(20)
			return
		}
	}
}
