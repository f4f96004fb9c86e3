package plan

// reachability answers whether one resource depends on another, directly or through others. A walk of the graph for
// each question would take quadratic time on a long chain. So the resources are numbered and split into blocks of 64,
// and one pass over the graph computes, for every resource, a bit mask of the block's members that the resource reaches.
type reachability struct {
	// index numbers each resource after the resources that it depends on, unless they form a cycle.
	index map[*Change]int
	edges [][]int
	// masks has, for each block that was asked about, one bit mask for every resource.
	masks map[int][]uint64
}

const (
	blockSize = 64
	// maxCachedBlocks bounds the memory. Questions come roughly in the order of the program, so a block that was
	// dropped is seldom needed again.
	maxCachedBlocks = 64
)

func newReachability(changes []*Change, dependencies func(*Change) []*Change) *reachability {
	r := &reachability{index: make(map[*Change]int, len(changes)), masks: map[int][]uint64{}}
	var ordered []*Change
	var visit func(*Change)
	visit = func(change *Change) {
		if _, seen := r.index[change]; seen {
			return
		}
		r.index[change] = 0
		for _, dependency := range dependencies(change) {
			visit(dependency)
		}
		r.index[change] = len(ordered)
		ordered = append(ordered, change)
	}
	for _, change := range changes {
		visit(change)
	}
	r.edges = make([][]int, len(ordered))
	for i, change := range ordered {
		for _, dependency := range dependencies(change) {
			r.edges[i] = append(r.edges[i], r.index[dependency])
		}
	}
	return r
}

func (r *reachability) reaches(from, to *Change) bool {
	start, hasStart := r.index[from]
	end, hasEnd := r.index[to]
	if !hasStart || !hasEnd {
		return false
	}
	block := end / blockSize
	if r.masks[block] == nil {
		if len(r.masks) == maxCachedBlocks {
			clear(r.masks)
		}
		r.masks[block] = r.computeMasks(block)
	}
	return r.masks[block][start]&(1<<(end%blockSize)) != 0
}

// computeMasks passes over the graph until no mask changes. Without a cycle, the first pass finds every bit.
func (r *reachability) computeMasks(block int) []uint64 {
	masks := make([]uint64, len(r.edges))
	for changed := true; changed; {
		changed = false
		for from, edges := range r.edges {
			before := masks[from]
			for _, to := range edges {
				masks[from] |= masks[to]
				if to/blockSize == block {
					masks[from] |= 1 << (to % blockSize)
				}
			}
			changed = changed || masks[from] != before
		}
	}
	return masks
}
