package kinds

import "replaceguard/internal/model"

var glueTypes = []*model.Type{
	likeUndeclared("aws:glue/catalogDatabase:CatalogDatabase", autoNamedTraits(
		"name", replacing("catalogId"), properties{evenWhenUnknown(optionalObject("targetDatabase"))},
	)),
}
