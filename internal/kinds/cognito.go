package kinds

import (
	"replaceguard/internal/model"
	"replaceguard/plan"
)

var cognitoTypes = []*model.Type{
	likeUndeclared("aws:cognito/userPool:UserPool", &plan.Traits{
		Named: true, InPlace: withTags(),
		Replacing: append(
			emptyByDefault("aliasAttributes", "usernameAttributes"),
			object("usernameConfiguration", replacing("caseSensitive")), renamedInPlace("name"), region,
		),
	}),
}
