package kinds

import (
	"replaceguard/internal/model"
	"replaceguard/internal/props"
)

var ssmTypes = []*model.Type{
	likeUndeclared("aws:ssm/parameter:Parameter", autoNamedTraits("name", replacing("dataType"), properties{
		replacingIf("tier", func(before, after props.Value) bool {
			return before.Text() == "Advanced" && after.Text() == "Standard"
		}),
	})),
}
