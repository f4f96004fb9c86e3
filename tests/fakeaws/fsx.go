package fakeaws

import (
	"encoding/json"
	"slices"
	"strings"
)

var fsxService = &service{
	name:        "fsx",
	sdkID:       "FSX",
	endpointKey: "fsx",
	protocol:    jsonProtocol,
	handlers: map[string]handler{
		"DescribeBackups":     (*World).describeFSxBackups,
		"DescribeFileSystems": (*World).describeFSx,
	},
}

// FSxFileSystem is an FSx file system of any type.
var FSxFileSystem = &StoreType{service: "fsx", resource: "file-system/", idPrefix: "fs"}

const mostFSxFilterValues = 20

type fsxFileSystem struct {
	ID string `json:"FileSystemId"`
}

func (w *World) describeFSx(r *request) string {
	page, token := paged(r, unpaged, w.storesOf(FSxFileSystem), nil)
	return jsonPage("FileSystems", "NextToken", token, mapped(page, func(s Store) fsxFileSystem {
		return fsxFileSystem{s.ID}
	}))
}

// describeFSxBackups takes only a filter by file system.
func (w *World) describeFSxBackups(r *request) string {
	var filters []struct {
		Name   string
		Values []string
	}
	err := json.Unmarshal([]byte(r.Params.Get("Filters")), &filters)
	if err != nil || len(filters) != 1 || filters[0].Name != "file-system-id" {
		return r.fail("BadRequest")
	}
	ids := filters[0].Values
	if len(ids) > mostFSxFilterValues {
		return r.fail("BadRequest")
	}
	type backup struct {
		ID              string `json:"BackupId"`
		Type, Lifecycle string
		CreationTime    int64
		FileSystem      fsxFileSystem
	}
	page, token := paged(r, unpaged, w.backupsOf("fsx", "file-system/"), func(b *Backup) bool {
		return slices.Contains(ids, b.uniqueSource())
	})
	return jsonPage("Backups", "NextToken", token, mapped(page, func(b Backup) backup {
		typ := choose(b.Vault != "", "AWS_BACKUP", choose(b.Automatic, "AUTOMATIC", "USER_INITIATED"))
		return backup{b.Name, typ, strings.ToUpper(b.status()), b.Taken.Unix(), fsxFileSystem{b.Of}}
	}))
}
