package kinds

import "replaceguard/internal/model"

var kinesisTypes = []*model.Type{
	likeUndeclared("aws:kinesis/stream:Stream", autoNamedTraits("name")),
}
