package fakeaws

var dynamoDBService = &service{
	name:        "dynamodb",
	sdkID:       "DYNAMODB",
	endpointKey: "dynamodb",
	protocol:    jsonProtocol,
	handlers: map[string]handler{
		"DescribeTable": (*World).describeTable,
	},
}

// AddTable adds a DynamoDB table.
func (w *World) AddTable(name string, protected bool) { *entry(&w.Tables, name) = protected }

func (w *World) describeTable(r *request) string {
	name := r.Params.Get("TableName")
	if w.Tables[name] == nil {
		return r.fail("ResourceNotFoundException")
	}
	type table struct {
		TableArn                  string
		DeletionProtectionEnabled bool
	}
	return toJSON(map[string]table{"Table": {w.arn("dynamodb", "table/"+name), *w.Tables[name]}})
}
