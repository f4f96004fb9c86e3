package kinds

import (
	"strings"
	"time"

	"replaceguard/awsdeps"
	"replaceguard/internal/awsterms"
	"replaceguard/internal/model"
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

// holdsForLambda reports a function, or one of Lambda's interfaces when the functions could not be listed.
func holdsForLambda(holder awsdeps.Holder) bool {
	isLambdaInterface := holder.Type == awsterms.Interface && strings.HasPrefix(
		holder.Detail, `"`+awsterms.LambdaInterfaceDescription,
	)
	return holder.Type == awsterms.LambdaFunction || isLambdaInterface
}
