package kindexamples

import (
	"cmp"
	"slices"
	"strings"

	"replaceguard/tests/fakeaws"
)

// DataStores returns an example of each type of resource that holds data.
func DataStores() []DataStore { return slices.Clone(dataStores) }

// DataStore is a resource with data in it. Its inputs are such that AWS accepts its delete and takes no final snapshot.
type DataStore struct {
	Token string
	// Inventory is the name under which awsdeps asks what the resource contains. It is empty if no call tells.
	Inventory string
	// NameInput is the input that names the resource in AWS. It is empty if the type has none, as a volume does not.
	NameInput string
	// Inputs are the other inputs, written as the inside of a YAML map.
	Inputs string
	// ReplacedBy is a change of inputs that replaces the resource. If it renames the resource, the new name is "next".
	// It is empty for a CodeCommit repository, which no change replaces.
	ReplacedBy string
	Backup     BackupSource

	add addFunc
}

// BackupSource says which service keeps the backup of an example.
type BackupSource int

// The sources of backups.
const (
	NoBackup BackupSource = iota
	// OwnBackup is a snapshot or backup of the resource's own service. It is named after the resource: "main-backup".
	OwnBackup
	// RecoveryPoint is a recovery point in the AWS Backup vault "Default".
	RecoveryPoint
)

// What an example contains, as far as its service reports that. A type that lists its items, as a bucket does, has two.
const (
	StoredCount = 1200
	StoredBytes = 3_000_000
)

// Stored is an example in the fake AWS. ID and ARN are what the provider would return.
type Stored struct {
	ID, ARN string
	// disk is the ARN of an instance's data volume.
	disk string
}

// BackupOf returns the ARN that a fakeaws.Backup of the resource has as its source.
func (s Stored) BackupOf() string { return cmp.Or(s.disk, s.ARN) }

// Declaration returns the example as a program declares it, with $name for its name in AWS. Its type adds the data and
// the backup, so it is not the one that Types has for the same token.
func (d DataStore) Declaration() Declaration {
	create := func(w *fakeaws.World, r Resource) (id, arn string) {
		name := r.Name
		if d.NameInput != "" {
			name = cmp.Or(r.Text(d.NameInput), name)
		}
		stored := d.Add(w, name)
		return stored.ID, stored.ARN
	}
	inputs := d.Inputs
	if d.NameInput != "" {
		inputs = strings.TrimSuffix(d.NameInput+": $name, "+inputs, ", ")
	}
	return Declaration{&Type{Token: d.Token, CreateWithARN: create}, inputs}
}

// Add puts the resource into the fake AWS, with its data and its backup.
func (d DataStore) Add(w *fakeaws.World, name string) Stored {
	stored := d.add(w, name)
	switch d.Backup {
	case OwnBackup:
		w.AddBackup(fakeaws.Backup{Of: stored.BackupOf(), Name: name + "-backup"})
	case RecoveryPoint:
		w.AddBackup(fakeaws.Backup{Of: stored.BackupOf(), Vault: "Default"})
	case NoBackup:
	}
	return stored
}

// addFunc puts a resource and its data into the fake AWS.
type addFunc func(w *fakeaws.World, name string) Stored

// filled adds a fakeaws.Store that has something in each field from which a service reports contents.
func filled(typ *fakeaws.StoreType) addFunc {
	return func(w *fakeaws.World, name string) Stored {
		store := w.AddStore(typ, name)
		store.Count, store.Bytes, store.LastUsed = StoredCount, StoredBytes, fakeaws.BackupTaken
		store.Items = []string{"first", "second"}
		return Stored{ID: store.ID, ARN: store.ARN}
	}
}

// idIsARN and idIsName are for the types that the pack never asks AWS about, so they add nothing.
func idIsARN(service, resource string) addFunc {
	return func(_ *fakeaws.World, name string) Stored {
		return Stored{ID: arn(service, resource+name), ARN: arn(service, resource+name)}
	}
}

func idIsName(service, resource string) addFunc {
	return func(_ *fakeaws.World, name string) Stored { return Stored{ID: name, ARN: arn(service, resource+name)} }
}

func addElasticIP(_ *fakeaws.World, name string) Stored {
	return Stored{ID: "eipalloc-" + name, ARN: arn("ec2", "elastic-ip/eipalloc-"+name)}
}

func addTimestreamTable(_ *fakeaws.World, name string) Stored {
	return Stored{ID: name + ":metrics", ARN: arn("timestream", "database/metrics/table/"+name)}
}

func addDBInstance(w *fakeaws.World, name string) Stored {
	return Stored{ID: "db-" + name, ARN: w.AddDatabase(fakeaws.Database{Name: name})}
}

func addDBCluster(w *fakeaws.World, name string) Stored {
	return Stored{ID: name, ARN: w.AddDBCluster(fakeaws.DBCluster{Name: name})}
}

func addCacheCluster(w *fakeaws.World, name string) Stored {
	return Stored{ID: name, ARN: w.AddCache(fakeaws.Cache{Name: name})}
}

func addFullBucket(w *fakeaws.World, name string) Stored {
	const size = StoredBytes / 2
	w.AddBucket(name).Objects = []fakeaws.Object{{Key: "first", Size: size}, {Key: "second", Size: size}}
	return Stored{ID: name, ARN: "arn:aws:s3:::" + name}
}

func addFullRepository(w *fakeaws.World, name string) Stored {
	*w.AddRepository(name) = []string{"first", "second"}
	return Stored{ID: name, ARN: arn("ecr", "repository/"+name)}
}

func addFullZone(w *fakeaws.World, name string) Stored {
	records := []fakeaws.Record{{Name: "first." + name, Type: "A"}, {Name: "second." + name, Type: "A"}}
	id := w.AddZone(fakeaws.Zone{Name: name, Records: records})
	return Stored{ID: id, ARN: "arn:aws:route53:::hostedzone/" + id}
}

func addFullVault(w *fakeaws.World, name string) Stored {
	vault := w.AddStore(fakeaws.BackupVault, name)
	w.AddBackup(fakeaws.Backup{Vault: name})
	w.AddBackup(fakeaws.Backup{Vault: name})
	return Stored{ID: vault.ID, ARN: vault.ARN}
}

func addInstanceWithDisk(w *fakeaws.World, name string) Stored {
	root, data := w.AddStore(fakeaws.Volume, name+"-root"), w.AddStore(fakeaws.Volume, name+"-data")
	id := w.AddInstance(fakeaws.Instance{Disks: []fakeaws.Disk{
		{Device: fakeaws.RootDevice, Volume: root.ID, DeleteOnTermination: true},
		{Device: "/dev/sdf", Volume: data.ID, DeleteOnTermination: true},
	}})
	return Stored{ID: id, ARN: arn("ec2", "instance/"+id), disk: data.ARN}
}
