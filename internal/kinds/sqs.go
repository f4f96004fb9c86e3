package kinds

import "replaceguard/internal/model"

var sqsTypes = []*model.Type{
	likeUndeclared("aws:sqs/queue:Queue", autoNamedTraits("name", replacing("namePrefix"), emptyByDefault("fifoQueue"))),
}
