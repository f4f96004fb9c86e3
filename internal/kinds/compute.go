package kinds

import (
	"regexp"
	"slices"
	"time"

	"replaceguard/internal/awsterms"
	"replaceguard/internal/model"
	"replaceguard/internal/props"
	"replaceguard/plan"
)

var launchConfiguration = &model.Kind{
	Noun:      "launch configuration",
	HeldBy:    "Auto scaling groups",
	ErrorCode: "ResourceInUse",
	IDPattern: regexp.MustCompile(
		`^arn:aws[\w-]*:autoscaling:[\w-]+:\d{12}:launchConfiguration:[\w-]+:launchConfigurationName/(.+)$`,
	),
	KnownByName: true,
}

var computeTypes = []*model.Type{
	{
		Tokens: []string{typeVolumeAttachment}, HoldsOnlyByReference: true,
		Traits: &plan.Traits{Replacing: []plan.Property{
			{Name: "instanceId", IDOf: "aws:ec2/instance:Instance"}, {Name: "volumeId", IDOf: typeVolume}, {Name: "deviceName"}, region,
		}},
	},
	{
		Tokens: []string{"aws:ec2/launchConfiguration:LaunchConfiguration"}, HoldsOnlyByReference: true,
		Traits: namedTraits([]string{"region"}, slices.Concat(
			replacing("name", "namePrefix", "imageId", "instanceType", "keyName"),
			emptyByDefault("iamInstanceProfile", "securityGroups", "userData", "userDataBase64", "spotPrice"),
			replacing("associatePublicIpAddress"), properties{region},
		)...),
		Delete: &model.ProviderDelete{Kind: launchConfiguration, Retry: 2 * time.Minute, NameIsOrdinary: true},
	},
	{
		Tokens: []string{"aws:ec2/instance:Instance"},
		Traits: instanceTraits,
		References: []model.Reference{
			{
				To: securityGroup, As: awsterms.Instance, Properties: []string{"vpcSecurityGroupIds", "securityGroups"},
				ByName: "securityGroups",
			},
			holds(subnet, awsterms.Instance, "subnetId"),
		},
	},
	{Tokens: []string{"aws:ec2/spotInstanceRequest:SpotInstanceRequest"}, Keys: keysWithOutputs("spotInstanceId")},
	{
		Tokens: []string{"aws:ec2/launchTemplate:LaunchTemplate"}, Traits: namedAndReplacedBy("namePrefix"), Untraceable: true,
		References: []model.Reference{
			namesOnly(mayBeEmpty(holds(securityGroup, awsterms.LaunchTemplate, "vpcSecurityGroupIds", "networkInterfaces"))),
			namesOnly(mayBeEmpty(holds(subnet, awsterms.LaunchTemplate, "networkInterfaces"))),
		},
	},
	{
		Tokens: []string{"aws:autoscaling/group:Group"}, Traits: namedAndReplacedBy(),
		Keys:              keyWithPrefix(awsterms.AutoScalingGroupKey),
		Sizes:             []string{"desiredCapacity", "maxSize"},
		ReplacesInstances: func(inputs props.Value) bool { return !inputs.Get("instanceRefresh").Absent() },
		References: []model.Reference{
			namesOnly(holds(subnet, awsterms.AutoScalingGroup, "vpcZoneIdentifiers")),
			namesOnly(mayBeEmpty(holds(targetGroup, awsterms.AutoScalingGroup, "targetGroupArns", "trafficSources"))),
			holdsWhenIdle(holds(launchConfiguration, awsterms.AutoScalingGroup, "launchConfiguration")),
		},
	},
	{
		Tokens: []string{"aws:autoscaling/attachment:Attachment"}, Attachment: true, Untraceable: true,
		References: []model.Reference{namesOnly(holds(targetGroup, awsterms.AutoScalingGroup, "lbTargetGroupArn"))},
		Keys: func(_ string, property func(string) props.Value) []string {
			return []string{awsterms.AutoScalingGroupKey + property("autoscalingGroupName").Text()}
		},
	},
	{
		HoldsOnlyByReference: true,
		Tokens: []string{
			"aws:autoscaling/lifecycleHook:LifecycleHook", "aws:autoscaling/policy:Policy", "aws:autoscaling/schedule:Schedule",
			"aws:ec2/keyPair:KeyPair",
		},
	},
}
