package fakeaws

import "slices"

// Snapshot is a snapshot of an RDS instance or cluster, for a test in which only its name or its option group matters.
// It is automated if Database is set, and manual otherwise. RDS also lists each Backup of a database as a snapshot.
type Snapshot struct {
	Name, OptionGroup, Database string
	OfCluster                   bool
}

type listedSnapshot struct {
	Backup
	optionGroup string
}

func (s listedSnapshot) snapshotType() string { return choose(s.Vault != "", "awsbackup", s.origin()) }

func (w *World) allSnapshots(ofCluster bool) (all []listedSnapshot) {
	for _, s := range w.Snapshots {
		if s.OfCluster == ofCluster {
			backup := Backup{Of: s.Database, Name: s.Name, Automatic: s.Database != "", Taken: BackupTaken}
			all = append(all, listedSnapshot{backup, s.OptionGroup})
		}
	}
	for _, backup := range w.backupsOf("rds", choose(ofCluster, "cluster:", "db:")) {
		all = append(all, listedSnapshot{Backup: backup})
	}
	return all
}

// snapshots lists the snapshots of instances, or those of clusters. A call for one snapshot by name gets one page.
func (w *World) snapshots(r *request, kind, missing string) string {
	name, ofCluster := r.Params.Get(kind+"Identifier"), kind == "DBClusterSnapshot"
	filter, sources := r.Params.Get("Filters.Filter.1.Name"), r.numbered("Filters.Filter.1.Values.Value")
	if !unsetOr(filter, choose(ofCluster, "db-cluster-id", "dbi-resource-id")) {
		return r.fail("InvalidParameterValue")
	}
	r.fault.EmptyPage = r.fault.EmptyPage && name == ""
	page, token := paged(r, rdsPages, w.allSnapshots(ofCluster), func(s *listedSnapshot) bool {
		passesFilter := filter == "" || slices.Contains(sources, choose(ofCluster, s.Of, "db-"+s.uniqueSource()))
		return passesFilter && unsetOr(name, s.Name) && unsetOr(r.Params.Get("SnapshotType"), s.snapshotType())
	})
	if name != "" && len(page) == 0 {
		return r.fail(missing)
	}
	return text("Marker", token) + list(kind+"s", kind, page, func(s listedSnapshot) string {
		source := text("DBInstanceIdentifier", s.Of) + text("DbiResourceId", "db-"+s.uniqueSource())
		if ofCluster {
			source = text("DBClusterIdentifier", s.Of) + text("DbClusterResourceId", "cluster-"+s.uniqueSource())
		}
		return source +
			text(kind+"Identifier", s.Name) +
			text(kind+"Arn", w.arn("rds", "snapshot:"+s.Name)) +
			text("OptionGroupName", s.optionGroup) +
			text("SnapshotType", s.snapshotType()) +
			text("Status", s.status()) +
			timestamp("SnapshotCreateTime", s.Taken)
	})
}

func (w *World) describeSnapshots(r *request) string {
	return w.snapshots(r, "DBSnapshot", "DBSnapshotNotFound")
}

func (w *World) describeClusterSnapshots(r *request) string {
	return w.snapshots(r, "DBClusterSnapshot", "DBClusterSnapshotNotFoundFault")
}
