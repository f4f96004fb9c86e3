package fakeaws

var glueService = &service{
	name:        "glue",
	sdkID:       "GLUE",
	endpointKey: "glue",
	protocol:    jsonProtocol,
	handlers: map[string]handler{
		"GetTables": (*World).getGlueTables,
	},
}

// GlueDatabase is a database of the account's own catalog.
var GlueDatabase = &StoreType{service: "glue", resource: "database/", identify: func(w *World, database *Store) {
	database.ID = w.account() + ":" + database.Name
}}

var gluePages = pageLimits{"MaxResults", 1, 100, 100}

func (w *World) getGlueTables(r *request) string {
	database := w.storeCalled(GlueDatabase, r.Params.Get("DatabaseName"))
	if database == nil || !unsetOr(r.Params.Get("CatalogId"), w.account()) {
		return r.fail("EntityNotFoundException")
	}
	page, token := paged(r, gluePages, database.Items, nil)
	return jsonPage("TableList", "NextToken", token, mapped(page, func(name string) map[string]string {
		return map[string]string{"Name": name}
	}))
}
