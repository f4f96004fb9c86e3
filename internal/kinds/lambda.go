package kinds

import (
	"strings"
	"time"

	"replaceguard/awsdeps"
	"replaceguard/internal/awsterms"
	"replaceguard/internal/fix"
	"replaceguard/internal/model"
	"replaceguard/internal/props"
)

const lambdaLingers = "Lambda can take 45 minutes to release its interfaces"

var lambdaWait = &model.Wait{For: holdsForLambda, What: "Lambda to release its interfaces", AtLeast: 45 * time.Minute}

var lambdaTypes = []*model.Type{
	{
		Tokens: []string{"aws:lambda/function:Function"}, Traits: namedAndReplacedBy(), SkipDelete: "skipDestroy",
		References: []model.Reference{
			slowToRelease(lambdaLingers, mayBeEmpty(holds(securityGroup, awsterms.LambdaFunction, "vpcConfig"))),
			slowToRelease(lambdaLingers, mayBeEmpty(holds(subnet, awsterms.LambdaFunction, "vpcConfig"))),
		},
	},
	{
		HoldsOnlyByReference: true,
		Tokens: []string{
			"aws:lambda/alias:Alias", "aws:lambda/functionEventInvokeConfig:FunctionEventInvokeConfig",
			"aws:lambda/functionUrl:FunctionUrl", "aws:lambda/permission:Permission",
		},
	},
}

var lambdaLimits = []*model.Limit{{
	Noun: "Lambda function", Counts: "bytes of environment variables", Default: 4096,
	Contributors: []model.Contributor{{Tokens: awsToken("lambda/function:Function"), Uses: environmentSize}},
	Error:        "InvalidParameterValueException", Reduce: fix.ShortenSetting, Unit: "byte",
	Source: "https://docs.aws.amazon.com/lambda/latest/dg/gettingstarted-limits.html",
}}

// environmentSize counts only the names and the values, since AWS does not document what it adds for each variable.
func environmentSize(get model.Properties) []model.Use {
	variables, size := get("environment").Field("variables"), 0
	for _, name := range variables.Keys() {
		if name != props.DefaultsKey {
			size += len(name) + len(variables.Get(name).Text())
		}
	}
	return []model.Use{{Item: awsterms.Item{Size: size}}}
}

// holdsForLambda reports a function, or one of Lambda's interfaces when the functions could not be listed.
func holdsForLambda(holder awsdeps.Holder) bool {
	isLambdaInterface := holder.Type == awsterms.Interface && strings.HasPrefix(
		holder.Detail, `"`+awsterms.LambdaInterfaceDescription,
	)
	return holder.Type == awsterms.LambdaFunction || isLambdaInterface
}
