package teardown

import (
	"fmt"
	"hash/crc32"
	"regexp"
	"slices"
	"strings"

	"replaceguard/internal/model"
	"replaceguard/internal/props"
	"replaceguard/plan"
)

// lastingCopy returns the copy that stays until someone deletes it, such as a final snapshot. It returns nil if the
// delete of this resource cannot leave one.
func lastingCopy(s model.Stored) *model.Copy {
	if s.Store == nil {
		return nil
	}
	for i, offered := range s.Store.Copies {
		if offered.Lasts && offered.IsPossible(s.Old.Property) {
			return &s.Store.Copies[i]
		}
	}
	return nil
}

// asksForImpossibleSnapshot reports a delete that AWS refuses for its final snapshot, as it does that of a read replica.
func asksForImpossibleSnapshot(s model.Stored) bool {
	return slices.ContainsFunc(s.Store.Copies, func(offered model.Copy) bool {
		return offered.SkippedBy != "" && !offered.IsPossible(s.Old.Property) && offered.IsLeft(s.Old.Property) == plan.Yes
	})
}

func (p *planner) takeSnapshot(s model.Stored, snapshot *model.Copy) {
	inputs := []Input{{snapshot.NamedBy, props.String(snapshotName(s, snapshot))}}
	if snapshot.SkippedBy != "" {
		inputs = append(inputs, Input{snapshot.SkippedBy, props.Bool(false)})
	}
	p.set(s.Resource, "to leave a "+snapshot.Noun, inputs...)
	p.retainNeeds(p.needs.OfCopy(s), "the "+snapshot.Noun+" of "+s.Quoted())
}

// renameOrSkipSnapshot is for a final snapshot that makes the delete fail, as when its name is missing or taken.
func (p *planner) renameOrSkipSnapshot(s model.Stored) {
	if snapshot := lastingCopy(s); snapshot != nil && !p.deleteData {
		p.takeSnapshot(s, snapshot)
		return
	}
	for _, offered := range s.Store.Copies {
		if offered.SkippedBy != "" {
			p.set(s.Resource, "to delete it with no "+offered.Noun, Input{offered.SkippedBy, props.Bool(true)})
		}
	}
}

var notInSnapshotName = regexp.MustCompile(`[^a-z0-9]+`)

// snapshotName returns a name such as "final-db-1a2b3c4d", which RDS, Redshift, ElastiCache and MemoryDB all accept.
// The checksum makes it differ from that of another stack, of an earlier database of this stack, and from a name that is taken.
func snapshotName(s model.Stored, snapshot *model.Copy) string {
	const longestPart = 20
	part := notInSnapshotName.ReplaceAllString(strings.ToLower(s.URN.Name()), "-")
	prefix := strings.TrimRight("final-"+strings.TrimLeft(part[:min(len(part), longestPart)], "-"), "-")
	unique := string(s.URN) + s.Old.Created + s.Old.Property(snapshot.NamedBy).Display()
	return fmt.Sprintf("%s-%08x", prefix, crc32.ChecksumIEEE([]byte(unique)))
}
