package kinds

import (
	"regexp"
	"time"

	"replaceguard/internal/awsread"
	"replaceguard/internal/model"
	"replaceguard/internal/props"
	"replaceguard/plan"
)

var launchConfiguration = &model.Kind{
	Noun:        "launch configuration",
	HeldBy:      "Auto scaling groups",
	ErrorCode:   "ResourceInUse",
	IDPattern:   regexp.MustCompile(`^arn:aws[\w-]*:autoscaling:[\w-]+:\d{12}:launchConfiguration:[\w-]+:launchConfigurationName/(.+)$`),
	Lookup:      awsread.LaunchConfigurationHolders,
	KnownByName: true,
}

var computeTypes = []*model.Type{
	{
		Tokens: []string{"aws:ec2/launchConfiguration:LaunchConfiguration"}, Inert: true,
		Traits: replacedOnly([]string{"region"}, append(replacing("name", "namePrefix", "imageId", "instanceType", "keyName", "iamInstanceProfile",
			"securityGroups", "userData", "userDataBase64", "spotPrice", "associatePublicIpAddress"), region)...),
		Binding: &model.Binding{Kind: launchConfiguration, Retry: 2 * time.Minute, NameIsOrdinary: true},
	},
	{
		Tokens: []string{"aws:ec2/instance:Instance"},
		Traits: &plan.Traits{Replacing: append(
			replacing("subnetId", "ami", "availabilityZone", "networkInterfaces", "primaryNetworkInterface", "launchTemplate"),
			plan.Property{Name: "securityGroups", OnlyWhenKnown: true},
		)},
		References: []model.Reference{
			{To: securityGroup, As: awsread.Instance, Properties: []string{"vpcSecurityGroupIds", "securityGroups"}, ByName: "securityGroups"},
			holds(subnet, awsread.Instance, "subnetId"),
		},
	},
	{Tokens: []string{"aws:ec2/spotInstanceRequest:SpotInstanceRequest"}, Keys: owning("spotInstanceId")},
	{
		Tokens: []string{"aws:ec2/launchTemplate:LaunchTemplate"}, Traits: namedAndReplacedBy("namePrefix"), Untraceable: true,
		References: []model.Reference{
			onlyNaming(emptiable(holds(securityGroup, awsread.LaunchTemplate, "vpcSecurityGroupIds", "networkInterfaces"))),
			onlyNaming(emptiable(holds(subnet, awsread.LaunchTemplate, "networkInterfaces"))),
		},
	},
	{
		Tokens: []string{"aws:autoscaling/group:Group"}, Traits: namedAndReplacedBy(), Keys: knownAs(awsread.FleetKey),
		Sizes:  []string{"desiredCapacity", "maxSize"},
		Cycles: func(inputs props.Value) bool { return !inputs.Get("instanceRefresh").Absent() },
		References: []model.Reference{
			onlyNaming(holds(subnet, awsread.AutoScalingGroup, "vpcZoneIdentifiers")),
			onlyNaming(emptiable(holds(targetGroup, awsread.AutoScalingGroup, "targetGroupArns", "trafficSources"))),
			bySetting(holds(launchConfiguration, awsread.AutoScalingGroup, "launchConfiguration")),
		},
	},
	{
		Tokens: []string{"aws:autoscaling/attachment:Attachment"}, Attachment: true, Untraceable: true,
		References: []model.Reference{onlyNaming(holds(targetGroup, awsread.AutoScalingGroup, "lbTargetGroupArn"))},
		Keys: func(_ string, property func(string) props.Value) []string {
			return []string{awsread.FleetKey + property("autoscalingGroupName").Text()}
		},
	},
	{
		Inert: true,
		Tokens: []string{
			"aws:autoscaling/lifecycleHook:LifecycleHook", "aws:autoscaling/policy:Policy", "aws:autoscaling/schedule:Schedule",
			"aws:ec2/keyPair:KeyPair", "aws:ec2/volumeAttachment:VolumeAttachment",
		},
	},
}
