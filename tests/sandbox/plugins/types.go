package main

import "strings"

// resourceType is what the provider knows of a type of resource.
type resourceType struct {
	// named is set when the provider generates a `name` that the program leaves out.
	named bool
	// description is the default of the `description` input.
	description string
	// replacing are the inputs whose change replaces the resource.
	replacing []string
	identify  func(inputs fields, hex string) (id, arn string)
}

const location = ":us-east-1:123456789012:"

var resourceTypes = map[string]resourceType{
	"aws:ec2/vpc:Vpc":       {replacing: []string{"cidrBlock"}, identify: ec2("vpc", "vpc")},
	"aws:ec2/subnet:Subnet": {replacing: []string{"cidrBlock", "vpcId"}, identify: ec2("subnet", "subnet")},
	"aws:ec2/securityGroup:SecurityGroup": {
		named: true, description: "Managed by Pulumi", replacing: []string{"name", "namePrefix", "description", "vpcId"},
		identify: ec2("sg", "security-group"),
	},
	"aws:ec2/networkInterface:NetworkInterface": {
		replacing: []string{"subnetId"},
		identify:  ec2("eni", "network-interface"),
	},
	"aws:cloudwatch/logGroup:LogGroup":        byName,
	"aws:iam/role:Role":                       byName,
	"aws:iam/policy:Policy":                   byName,
	"aws:iam/instanceProfile:InstanceProfile": byName,
	"aws:secretsmanager/secret:Secret":        byName,
	"aws:ecr/repository:Repository":           byName,
	"aws:s3/bucket:Bucket":                    {identify: byName.identify},
	"aws:dynamodb/table:Table": {
		named: true, replacing: []string{"name", "hashKey", "rangeKey"},
		identify: func(inputs fields, _ string) (string, string) {
			name := inputs["name"].GetStringValue()
			return name, "arn:aws:dynamodb" + location + "table/" + name
		},
	},
	"aws:ecs/cluster:Cluster": {
		named: true, replacing: []string{"name"},
		identify: func(inputs fields, _ string) (string, string) {
			return ecs("cluster", inputs["name"].GetStringValue())
		},
	},
	"aws:ecs/service:Service": {
		named: true, replacing: []string{"name", "cluster"},
		identify: func(inputs fields, _ string) (string, string) {
			_, cluster, _ := strings.Cut(inputs["cluster"].GetStringValue(), "/")
			return ecs("service", cluster+"/"+inputs["name"].GetStringValue())
		},
	},
}

// byName is for the types that tests only preview, so their ids need not look real.
var byName = resourceType{named: true, replacing: []string{"name"}, identify: func(_ fields, hex string) (string, string) {
	return hex, ""
}}

func ec2(prefix, resource string) func(fields, string) (string, string) {
	return func(_ fields, hex string) (string, string) {
		id := prefix + "-0" + hex
		return id, "arn:aws:ec2" + location + resource + "/" + id
	}
}

func ecs(resource, path string) (id, arn string) {
	arn = "arn:aws:ecs" + location + resource + "/" + path
	return arn, arn
}
