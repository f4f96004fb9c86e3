package plan

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"
)

// The graphs have cycles, and more resources than fit in one block.
func TestWaitsAgreesWithAPlainWalk(t *testing.T) {
	const size = 3 * blockSize
	random := rand.New(rand.NewPCG(4, 4))
	anyURN := func() URN { return URN(fmt.Sprint(random.IntN(size + 10))) }
	for range 5 {
		var survivors []*Survivor
		for i := range size {
			survivor := &Survivor{URN: URN(fmt.Sprint(i)), Parent: anyURN()}
			for range random.IntN(2) {
				survivor.Dependencies = append(survivor.Dependencies, anyURN())
			}
			survivors = append(survivors, survivor)
		}
		p := Stack{Catalog: func(string) *Traits { return nil }}.Preview(nil, survivors)
		for _, change := range p.Changes {
			awaited := map[*Change]bool{}
			for frontier := p.newDependencies(change); len(frontier) > 0; frontier = frontier[1:] {
				if next := frontier[0]; !awaited[next] {
					awaited[next], frontier = true, append(frontier, p.newDependencies(next)...)
				}
			}
			for _, on := range p.Changes {
				require.Equal(t, awaited[on], p.Waits(change, on), "%s on %s", change.URN, on.URN)
			}
		}
	}
}
