package kindexamples

import "replaceguard/tests/fakeaws"

var dynamoDBExamples = []Example{
	{
		Noun:               "DynamoDB table",
		Resource:           Declaration{table, "name: $name"},
		ReplacedBy:         "name: next",
		IDs:                []string{arn("dynamodb", "table/$name")},
		Holder:             Declaration{tableProtection, "of: $held"},
		HolderName:         "enabled",
		HolderIsNoResource: true,
		EveryHolder: &EveryHolder{
			Add: func(w *fakeaws.World) string {
				w.AddTable("orders", true)
				return "orders"
			},
			Want: []string{"firm deletion protection enabled"},
		},
	},
}

var table = &Type{
	Token: "aws:dynamodb/table:Table",
	Create: func(w *fakeaws.World, r Resource) string {
		w.AddTable(r.awsName(), r.Inputs.Get("deletionProtectionEnabled").True())
		return r.awsName()
	},
}

// tableProtection is deletion protection that someone turns on for a table outside Pulumi.
var tableProtection = &Type{
	Token: "outside:dynamodb:TableProtection",
	Create: func(w *fakeaws.World, r Resource) string {
		w.AddTable(r.Text("of"), true)
		return ""
	},
}
