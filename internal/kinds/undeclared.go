package kinds

import (
	"slices"
	"strings"

	"replaceguard/internal/model"
)

// What is assumed of a type that has no declaration.
var (
	holdsNothing    = &model.Type{HoldsOnlyByReference: true}
	controller      = &model.Type{Controls: controlsAnything, NotInAWS: true}
	unknownProvider = &model.Type{Controls: model.Control{Scope: model.ControlsUnknown}, NotInAWS: true}
	unknownAWS      = &model.Type{Controls: model.Control{Scope: model.ControlsUnknown}, Names: usualNames, DescribedBy: "domainName"}
)

var (
	// controllerPackages run code, or have code run, that can own or move anything.
	controllerPackages     = []string{"kubernetes", "command", "pulumi-nodejs", "pulumi-python"}
	packagesHoldingNothing = []string{"pulumi", "random", "tls", "time", "null", "cloudflare", "datadog", "docker", "docker-build", "github", "vault"}
	// servicesHoldingNothing are often most of a stack. Declare a type of one of them if it can hold a kind.
	servicesHoldingNothing = []string{
		"appautoscaling", "backup", "cloudtrail", "cloudwatch", "codedeploy", "dynamodb", "ebs", "ecr", "iam", "kms", "logs", "ram", "route53",
		"s3", "scheduler", "secretsmanager", "servicediscovery", "ses", "sfn", "shield", "sns", "sqs", "ssm", "wafv2",
	}
)

func undeclared(token string) *model.Type {
	pkg, rest, _ := strings.Cut(token, ":")
	module, name, _ := strings.Cut(rest, ":")
	service, _, _ := strings.Cut(module, "/")
	isAWS := pkg == "aws" || pkg == "aws-native"
	// Resolver endpoints have interfaces, and pulumi-aws files them under Route 53.
	isResolver := strings.HasPrefix(name, "Resolver")
	switch {
	case slices.Contains(controllerPackages, pkg):
		return controller
	case slices.Contains(packagesHoldingNothing, pkg), isAWS && slices.Contains(servicesHoldingNothing, service) && !isResolver:
		return holdsNothing
	case isAWS:
		return unknownAWS
	}
	return unknownProvider
}
