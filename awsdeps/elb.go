package awsdeps

import (
	"github.com/aws/aws-sdk-go-v2/aws"
	elb "github.com/aws/aws-sdk-go-v2/service/elasticloadbalancingv2"
)

type elbAPI struct {
	DescribeListenerCertificates   operation[elb.DescribeListenerCertificatesInput, elb.DescribeListenerCertificatesOutput, elb.Options]
	DescribeListeners              operation[elb.DescribeListenersInput, elb.DescribeListenersOutput, elb.Options]
	DescribeLoadBalancerAttributes operation[elb.DescribeLoadBalancerAttributesInput, elb.DescribeLoadBalancerAttributesOutput, elb.Options]
	DescribeLoadBalancers          operation[elb.DescribeLoadBalancersInput, elb.DescribeLoadBalancersOutput, elb.Options]
	DescribeRules                  operation[elb.DescribeRulesInput, elb.DescribeRulesOutput, elb.Options]
	DescribeTargetGroups           operation[elb.DescribeTargetGroupsInput, elb.DescribeTargetGroupsOutput, elb.Options]
}

func newELBAPI(config aws.Config, settings Settings) elbAPI {
	client := elb.NewFromConfig(config, func(o *elb.Options) {
		settings.setEndpoint(&o.BaseEndpoint, &o.EndpointOptions.UseFIPSEndpoint, "elbv2", "elasticloadbalancingv2")
		o.APIOptions = append(o.APIOptions, rateLimit{burst: 38, perSecond: 9.5}.apiOption())
	})
	return elbAPI{
		client.DescribeListenerCertificates,
		client.DescribeListeners,
		client.DescribeLoadBalancerAttributes,
		client.DescribeLoadBalancers,
		client.DescribeRules,
		client.DescribeTargetGroups,
	}
}

const elbPageSize = 400
