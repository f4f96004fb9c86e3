package kinds

import (
	"strings"

	"replaceguard/internal/awsterms"
	"replaceguard/internal/model"
	"replaceguard/internal/props"
)

// nativeTypes are the holders of aws-native that are known to change a reference in place.
var nativeTypes = []*model.Type{
	{Tokens: []string{"aws-native:elasticloadbalancingv2:Listener"}, Traits: replacedBy("loadBalancerArn")},
	{Tokens: []string{"aws-native:elasticloadbalancingv2:ListenerRule"}, Traits: replacedBy("listenerArn")},
	{Tokens: []string{"aws-native:elasticloadbalancingv2:LoadBalancer"}, Traits: replacedBy("name", "scheme", "type")},
	{Tokens: []string{"aws-native:ec2:NetworkInterface"}, Traits: replacedBy("subnetId")},
	{
		Tokens: []string{"aws-native:ecs:Service"}, Traits: replacedBy("cluster", "serviceName", "launchType"),
		Sizes: []string{"desiredCount"},
		Keys: func(id string, _ func(string) props.Value) []string {
			// Cloud Control joins the parts of an identifier with bars, here the service's ARN and its cluster.
			service, _, _ := strings.Cut(id, "|")
			return []string{service}
		},
	},
	{Tokens: []string{"aws-native:autoscaling:AutoScalingGroup"}, Keys: keyWithPrefix(awsterms.AutoScalingGroupKey)},
	{Tokens: []string{"aws-native:eks:Nodegroup"}, Controls: controlsAnything},
	{Tokens: []string{"aws-native:route53:RecordSet"}, HoldsOnlyByReference: true, Controls: controlsOwn(awsterms.Record)},
	{
		HoldsOnlyByReference: true,
		Controls: controlsOwn(
			awsterms.InlinePolicy, awsterms.AttachedPolicy, awsterms.IAMRole, awsterms.IAMUser, awsterms.IAMGroup,
		),
		Tokens: []string{
			"aws-native:iam:Group", "aws-native:iam:ManagedPolicy", "aws-native:iam:Role", "aws-native:iam:RolePolicy",
			"aws-native:iam:User", "aws-native:iam:UserPolicy",
		},
	},
}
