package plan

// reach says whether one resource leads to another at any distance. A walk for each question would take
// quadratic time on a chain, so one sweep answers for every resource and a whole word of destinations.
type reach struct {
	// position puts each resource after those that it leads to, unless they form a ring.
	position map[*Change]int
	edges    [][]int
	// sweeps has, for a word of destinations, those of them that each resource leads to.
	sweeps map[int][]uint64
}

const (
	wordSize = 64
	// mostSweeps bounds the memory. Questions come roughly in the order of the program, so an old sweep is seldom missed.
	mostSweeps = 64
)

func newReach(changes []*Change, next func(*Change) []*Change) *reach {
	r := &reach{position: make(map[*Change]int, len(changes)), sweeps: map[int][]uint64{}}
	var ordered []*Change
	var place func(*Change)
	place = func(change *Change) {
		if _, seen := r.position[change]; seen {
			return
		}
		r.position[change] = 0
		for _, other := range next(change) {
			place(other)
		}
		r.position[change], ordered = len(ordered), append(ordered, change)
	}
	for _, change := range changes {
		place(change)
	}
	r.edges = make([][]int, len(ordered))
	for i, change := range ordered {
		for _, other := range next(change) {
			r.edges[i] = append(r.edges[i], r.position[other])
		}
	}
	return r
}

func (r *reach) leads(from, to *Change) bool {
	start, hasStart := r.position[from]
	end, hasEnd := r.position[to]
	if !hasStart || !hasEnd {
		return false
	}
	word := end / wordSize
	if r.sweeps[word] == nil {
		if len(r.sweeps) == mostSweeps {
			clear(r.sweeps)
		}
		r.sweeps[word] = r.sweep(word)
	}
	return r.sweeps[word][start]&(1<<(end%wordSize)) != 0
}

// sweep repeats until nothing changes, which only a ring delays.
func (r *reach) sweep(word int) []uint64 {
	reached := make([]uint64, len(r.edges))
	for changed := true; changed; {
		changed = false
		for from, edges := range r.edges {
			before := reached[from]
			for _, to := range edges {
				if reached[from] |= reached[to]; to/wordSize == word {
					reached[from] |= 1 << (to % wordSize)
				}
			}
			changed = changed || reached[from] != before
		}
	}
	return reached
}
