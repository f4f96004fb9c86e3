package kinds

import (
	"replaceguard/awsdeps"
	"replaceguard/internal/model"
)

const lambdaLingers = "Lambda can take 45 minutes to release its interfaces"

var lambdaTypes = []*model.Type{
	{
		Tokens: []string{"aws:lambda/function:Function"}, Traits: namedAndReplacedBy(), SkipDelete: "skipDestroy",
		References: []model.Reference{
			slowly(lambdaLingers, emptiable(holds(securityGroup, awsdeps.LambdaFunction, "vpcConfig"))),
			slowly(lambdaLingers, emptiable(holds(subnet, awsdeps.LambdaFunction, "vpcConfig"))),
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
