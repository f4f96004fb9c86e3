package kinds

import (
	"regexp"
	"slices"

	"replaceguard/internal/model"
)

var table = &model.Kind{
	Noun:        "DynamoDB table",
	Refusal:     model.Protected,
	HeldBy:      "Deletion protection",
	ErrorCode:   "ValidationException",
	IDPattern:   regexp.MustCompile(`^arn:aws[\w-]*:dynamodb:[\w-]+:\d{12}:table/([\w.-]+)$`),
	KnownByName: true,
	Data:        "every item in it",
}

var dynamoDBTypes = []*model.Type{{
	Tokens: []string{"aws:dynamodb/table:Table"}, HoldsOnlyByReference: true,
	Traits: namedTraits(withTags("deletionProtectionEnabled"), slices.Concat(
		replacing("name", "hashKey"), emptyByDefault("rangeKey", "restoreDateTime", "restoreToLatestTime"),
		properties{
			// The provider tells local indexes apart by name, and sees no change inside one.
			evenWhenUnknown(optionalObject("localSecondaryIndexes", replacing("name"))),
			object("warmThroughput", properties{
				replacingIf("warmThroughput.readUnitsPerSecond", isLowered),
				replacingIf("warmThroughput.writeUnitsPerSecond", isLowered),
			}),
			onlyWhenKnown(unlessRemoved("restoreSourceName")), onlyWhenKnown(unlessRemoved("restoreSourceTableArn")),
			onlyWhenKnown(unlessRemoved("restoreBackupArn")),
			optionalObject("importTable"), region,
		},
	)...),
	Delete: &model.ProviderDelete{
		Kind: table, NameIsOrdinary: true, Locks: []*model.Lock{protectedBy("deletionProtectionEnabled", table.ErrorCode)},
	},
}}
