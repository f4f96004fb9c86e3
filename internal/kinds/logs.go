package kinds

import "replaceguard/internal/model"

var logsTypes = []*model.Type{
	likeUndeclared("aws:cloudwatch/logGroup:LogGroup", autoNamedTraits("name", replacing("namePrefix", "logGroupClass"))),
}
