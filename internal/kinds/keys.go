package kinds

import (
	"net/netip"
	"slices"
	"strings"

	"replaceguard/internal/model"
)

// uniqueKeys lists every unique key, in the order of the reference.
func uniqueKeys() []*model.UniqueKey {
	return slices.Concat(secondCreateRefused, secondCreateAccepted, []*model.UniqueKey{volumeAttachment, PermissionKey, ForwardingKey})
}

type parts = []model.KeyPart

func awsToken(token string) []string { return []string{"aws:" + token} }

// autoName is a name that Pulumi generates unless the program chooses it.
func autoName(input string) model.KeyPart {
	return model.KeyPart{Name: input, Generated: true, Free: true}
}

// autoNameOr also takes the input under Terraform's name, which a provider that is bridged on demand keeps.
func autoNameOr(other string) model.KeyPart {
	return model.KeyPart{Name: "name", Or: []string{other}, Generated: true, Free: true}
}

// freePart is a name or a number that the program has to give.
func freePart(input string) model.KeyPart { return model.KeyPart{Name: input, Free: true} }

// fixedPart is what the object lives in, or is about. A new resource of one of the types makes it unknown.
func fixedPart(input string, types ...string) model.KeyPart {
	return model.KeyPart{Name: input, Of: types}
}

func normalized(to func(string) string, part model.KeyPart) model.KeyPart {
	part.Normalize = to
	return part
}

func ignoringCase(part model.KeyPart) model.KeyPart { return normalized(strings.ToLower, part) }

func optionalPart(input string) model.KeyPart { return model.KeyPart{Name: input, Optional: true} }

func partWithDefault(input, fallback string) model.KeyPart {
	return model.KeyPart{Name: input, Default: fallback, Normalize: afterLast("/")}
}

// afterLast takes the name off the end of an ARN, and leaves a name as it is.
func afterLast(separator string) func(string) string {
	return func(text string) string {
		if !strings.HasPrefix(text, "arn:") {
			return text
		}
		return text[strings.LastIndex(text, separator)+len(separator):]
	}
}

func functionPart(input string) model.KeyPart {
	return normalized(afterLast(":function:"), fixedPart(input, "aws:lambda/function:Function"))
}

func canonicalRange(text string) string {
	if prefix, err := netip.ParsePrefix(text); err == nil {
		return prefix.String()
	}
	return text
}

// apiReferencePaths gives the part of each service's address in AWS's API references.
var apiReferencePaths = map[string]string{
	"apigateway": "apigateway/latest/api", "appautoscaling": "autoscaling/application/APIReference", "autoscaling": "autoscaling/ec2/APIReference",
	"backup": "aws-backup/latest/APIReference", "batch": "batch/latest/APIReference", "cloudwatch": "AmazonCloudWatch/latest/APIReference",
	"codebuild": "codebuild/latest/APIReference", "dynamodb": "amazondynamodb/latest/APIReference", "ec2": "AWSEC2/latest/APIReference",
	"ecr": "AmazonECR/latest/APIReference", "ecs": "AmazonECS/latest/APIReference", "eks": "eks/latest/APIReference",
	"elasticache": "AmazonElastiCache/latest/APIReference", "elbv2": "elasticloadbalancing/latest/APIReference",
	"events": "eventbridge/latest/APIReference", "glue": "glue/latest/webapi", "iam": "IAM/latest/APIReference",
	"kinesis": "kinesis/latest/APIReference", "kms": "kms/latest/APIReference", "lambda": "lambda/latest/api",
	"logs": "AmazonCloudWatchLogs/latest/APIReference", "rds": "AmazonRDS/latest/APIReference", "route53": "Route53/latest/APIReference",
	"s3": "AmazonS3/latest/API", "scheduler": "scheduler/latest/APIReference", "secretsmanager": "secretsmanager/latest/apireference",
	"sns": "sns/latest/api", "sqs": "AWSSimpleQueueService/latest/APIReference", "ssm": "systems-manager/latest/APIReference",
	"stepfunctions": "step-functions/latest/apireference", "wafv2": "waf/latest/APIReference",
}

// apiPage is the page of the call with which the provider creates an object.
func apiPage(service, operation string) string {
	return "https://docs.aws.amazon.com/" + apiReferencePaths[service] + "/API_" + operation + ".html"
}
