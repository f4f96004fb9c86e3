package kinds

import (
	"regexp"

	"replaceguard/internal/awsterms"
	"replaceguard/internal/model"
	"replaceguard/plan"
)

var repository = &model.Kind{
	Noun:        "ECR repository",
	Refusal:     model.NotEmpty,
	HeldBy:      "Images",
	ErrorCode:   "RepositoryNotEmptyException",
	IDPattern:   regexp.MustCompile(`^arn:aws[\w-]*:ecr:[\w-]+:\d{12}:repository/([\w./-]+)$`),
	KnownByName: true,
	Data:        "every image in it",
}

var ecrTypes = []*model.Type{
	{
		Tokens: []string{"aws:ecr/repository:Repository"}, HoldsOnlyByReference: true,
		Traits: namedTraits(
			withTags("forceDelete", "imageScanningConfiguration", "imageTagMutability", "imageTagMutabilityExclusionFilters"),
			plan.Property{Name: "name"},
			evenWhenUnknown(object("encryptionConfigurations", properties{{Name: "encryptionType", Default: "AES256"}, {Name: "kmsKey"}})),
			region),
		Delete: &model.ProviderDelete{
			Kind: repository, NameIsOrdinary: true,
			ForceOptions: []model.ForceOption{{Property: "forceDelete", Loses: repository.Data}},
		},
	},
	// When one of these resources is deleted, its provider tries to remove the image that it pushed.
	{
		Tokens:   []string{"docker-build:index:Image", "docker-build:index:Index", "docker:index/registryImage:RegistryImage"},
		NotInAWS: true, Controls: controlsOwn(awsterms.Image),
	},
}
