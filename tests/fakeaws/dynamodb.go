package fakeaws

import "strings"

var dynamoDBService = &service{
	name:        "dynamodb",
	sdkID:       "DYNAMODB",
	endpointKey: "dynamodb",
	protocol:    jsonProtocol,
	handlers: map[string]handler{
		"DescribeTable": (*World).describeTable,
		"ListBackups":   (*World).listTableBackups,
	},
}

// Table is a DynamoDB table.
var Table = &StoreType{service: "dynamodb", resource: "table/"}

// AddTable adds a DynamoDB table.
func (w *World) AddTable(name string, protected bool) { w.AddStore(Table, name).Protected = protected }

func (w *World) describeTable(r *request) string {
	table := w.storeCalled(Table, r.Params.Get("TableName"))
	if table == nil {
		return r.fail("ResourceNotFoundException")
	}
	type description struct {
		TableArn                                    string
		ID                                          string `json:"TableId"`
		DeletionProtectionEnabled                   bool
		ItemCount, TableSizeBytes, CreationDateTime int64
	}
	return toJSON(map[string]description{"Table": {
		table.ARN, "id-" + table.Name, table.Protected, table.Count, table.Bytes, Created.Unix(),
	}})
}

// listTableBackups lists what DynamoDB does by default: neither its own backups nor those of AWS Backup.
func (w *World) listTableBackups(r *request) string {
	type summary struct {
		BackupName, BackupStatus, TableName string
		TableID                             string `json:"TableId"`
		BackupCreationDateTime              int64
	}
	page, token := paged(r, unpaged, w.backupsOf("dynamodb", "table/"), func(b *Backup) bool {
		return !b.Automatic && b.Vault == "" && unsetOr(r.Params.Get("TableName"), b.Of)
	})
	return jsonPage("BackupSummaries", "LastEvaluatedBackupArn", token, mapped(page, func(b Backup) summary {
		return summary{b.Name, strings.ToUpper(b.status()), b.Of, "id-" + b.uniqueSource(), b.Taken.Unix()}
	}))
}
