package kinds

import (
	"time"

	"replaceguard/internal/awsread"
	"replaceguard/internal/model"
)

const lambdaLingers = "Lambda can take 45 minutes to release its interfaces"

var lambdaWait = &model.Wait{For: awsread.HoldsForLambda, What: "Lambda to release its interfaces", AtLeast: 45 * time.Minute}

var lambdaTypes = []*model.Type{
	{
		Tokens: []string{"aws:lambda/function:Function"}, Traits: namedAndReplacedBy(), SkipDelete: "skipDestroy",
		References: []model.Reference{
			slowly(lambdaLingers, emptiable(holds(securityGroup, awsread.LambdaFunction, "vpcConfig"))),
			slowly(lambdaLingers, emptiable(holds(subnet, awsread.LambdaFunction, "vpcConfig"))),
		},
	},
	{
		Inert: true,
		Tokens: []string{
			"aws:lambda/alias:Alias", "aws:lambda/functionEventInvokeConfig:FunctionEventInvokeConfig",
			"aws:lambda/functionUrl:FunctionUrl", "aws:lambda/permission:Permission",
		},
	},
}
