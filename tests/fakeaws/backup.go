package fakeaws

import "strings"

var backupService = &service{
	name:        "backup",
	sdkID:       "BACKUP",
	endpointKey: "backup",
	protocol:    jsonProtocol,
	readPath:    readBackupPath,
	handlers: map[string]handler{
		"ListRecoveryPointsByBackupVault": (*World).listPointsOfVault,
		"ListRecoveryPointsByResource":    (*World).listPointsOfResource,
	},
}

// BackupVault holds each Backup whose Vault is its name.
var BackupVault = &StoreType{service: "backup", resource: "backup-vault:"}

var recoveryPointPages = pageLimits{"maxResults", 1, 1000, 1000}

func (w *World) listPointsOfVault(r *request) string {
	vault := r.Params.Get("Id")
	if w.storeCalled(BackupVault, vault) == nil {
		return r.fail("ResourceNotFoundException")
	}
	return w.recoveryPoints(r, func(b *Backup) bool { return b.Vault == vault })
}

func (w *World) listPointsOfResource(r *request) string {
	return w.recoveryPoints(r, func(b *Backup) bool { return b.Vault != "" && b.Of == r.Params.Get("Id") })
}

func (w *World) recoveryPoints(r *request, wanted func(*Backup) bool) string {
	type point struct {
		RecoveryPointArn, BackupVaultName, Status string
		CreationDate                              int64
	}
	page, token := paged(r, recoveryPointPages, w.Backups, wanted)
	return jsonPage("RecoveryPoints", "NextToken", token, mapped(page, func(b Backup) point {
		status := choose(b.Unfinished, "PARTIAL", "COMPLETED")
		return point{w.arn("backup", "recovery-point:"+b.Name), b.Vault, status, b.Taken.Unix()}
	}))
}

// readBackupPath reads /backup-vaults/NAME/recovery-points and /resources/ARN/recovery-points. An ARN can have slashes.
func readBackupPath(r *request, path []string) {
	last := len(path) - 1
	if last < 2 || path[last] != "recovery-points" {
		return
	}
	r.operation = choose(path[0] == "resources", "ListRecoveryPointsByResource", "ListRecoveryPointsByBackupVault")
	r.Params.Set("Id", strings.Join(path[1:last], "/"))
}
