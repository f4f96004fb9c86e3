package fakeaws

// Volume is an EBS volume.
var Volume = &StoreType{service: "ec2", resource: "volume/", idPrefix: "vol"}

func (w *World) describeVolumes(r *request) string {
	matches := filtered(r, fields[Store]{"volume-id": func(s *Store) []string { return []string{s.ID} }})
	page, token := paged(r, ec2Pages, w.storesOf(Volume), matches)
	return text("nextToken", token) + list("volumeSet", "item", page, func(s Store) string {
		return text("volumeId", s.ID) + text("status", "available") + number("size", s.GiB)
	})
}

func (w *World) describeVolumeSnapshots(r *request) string {
	matches := filtered(r, fields[Backup]{"volume-id": func(b *Backup) []string { return []string{b.uniqueSource()} }})
	page, token := paged(r, ec2Pages, w.backupsOf("ec2", "volume/"), matches)
	return text("nextToken", token) + list("snapshotSet", "item", page, func(b Backup) string {
		return text("snapshotId", b.Name) +
			text("volumeId", b.uniqueSource()) +
			text("status", choose(b.Unfinished, "pending", "completed")) +
			timestamp("startTime", b.Taken)
	})
}
