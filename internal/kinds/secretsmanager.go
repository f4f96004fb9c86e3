package kinds

import "replaceguard/internal/model"

var secretsManagerTypes = []*model.Type{
	likeUndeclared("aws:secretsmanager/secret:Secret", autoNamedTraits(
		"name", replacing("namePrefix"), properties{newerThanLab("type")},
	)),
}
