package fakeaws

var efsService = &service{
	name:        "elasticfilesystem",
	sdkID:       "EFS",
	endpointKey: "efs",
	protocol:    jsonProtocol,
	readPath:    readEFSPath,
	handlers: map[string]handler{
		"DescribeFileSystems": (*World).describeEFS,
	},
}

// EFSFileSystem is the destination of a replication if it is a Replica.
var EFSFileSystem = &StoreType{service: "elasticfilesystem", resource: "file-system/", idPrefix: "fs"}

var efsPages = pageLimits{"MaxItems", 1, 100, 100}

func (w *World) describeEFS(r *request) string {
	type fileSystem struct {
		ID                   string `json:"FileSystemId"`
		SizeInBytes          struct{ Value int64 }
		FileSystemProtection struct{ ReplicationOverwriteProtection string }
	}
	page, token := paged(r, efsPages, w.storesOf(EFSFileSystem), nil)
	return jsonPage("FileSystems", "NextMarker", token, mapped(page, func(s Store) fileSystem {
		system := fileSystem{ID: s.ID}
		system.SizeInBytes.Value = s.Bytes
		system.FileSystemProtection.ReplicationOverwriteProtection = choose(s.Replica, "REPLICATING", "ENABLED")
		return system
	}))
}

// readEFSPath reads /2015-02-01/file-systems.
func readEFSPath(r *request, path []string) {
	if path[len(path)-1] == "file-systems" {
		r.operation = "DescribeFileSystems"
	}
}
