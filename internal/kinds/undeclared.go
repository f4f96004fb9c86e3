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
	unknownAWS      = &model.Type{
		Controls: model.Control{Scope: model.ControlsUnknown}, Names: usualNames, DescribedBy: "domainName",
	}
)

var (
	// controllerPackages run code that can create or move any holder, as a Kubernetes controller creates load
	// balancers.
	controllerPackages     = []string{"kubernetes", "command", "pulumi-nodejs", "pulumi-python"}
	packagesHoldingNothing = []string{
		"pulumi", "random", "tls", "time", "null", "cloudflare", "datadog", "docker", "docker-build", "github", "vault",
	}
	// servicesHoldingNothing often make up most of a stack, so skipping them saves time. A type of such a service that
	// can be a holder needs its own declaration.
	servicesHoldingNothing = []string{
		"appautoscaling", "backup", "cloudtrail", "cloudwatch", "codedeploy", "dynamodb", "ebs", "ecr", "iam", "kms", "logs",
		"ram", "route53",
		"s3", "scheduler", "secretsmanager", "servicediscovery", "ses", "sfn", "shield", "sns", "sqs", "ssm", "wafv2",
	}
)

// undeclared returns what is assumed about a type that has no declaration, from the package and the service in its
// token.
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
