package kinds

import "replaceguard/internal/model"

var timestreamTypes = []*model.Type{
	likeUndeclared("aws:timestreamwrite/table:Table", regionalTraits(
		replacing("databaseName", "tableName"),
		properties{evenWhenUnknown(object("schema", properties{object("compositePartitionKey", replacing("type"), emptyByDefault("name"))}))},
	)),
}
