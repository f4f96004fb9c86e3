package kinds

import "replaceguard/internal/model"

var timestreamTypes = []*model.Type{
	likeUndeclared("aws:timestreamwrite/table:Table", regionalTraits(
		replacing("databaseName", "tableName"),
		properties{object("schema", properties{object("compositePartitionKey", replacing("type"), emptyByDefault("name"))})},
	)),
}
