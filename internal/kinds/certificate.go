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

const gatewayLingers = "API Gateway lets go of a certificate late, sometimes after the provider has given up"

var certificate = &model.Kind{
	Noun:      "certificate",
	HeldBy:    "What ACM lists as using it: listeners and their extra certificates, CloudFront, API Gateway",
	ErrorCode: "ResourceInUseException",
	IDPattern: regexp.MustCompile(`^(arn:aws[\w-]*:acm:[\w-]+:\d{12}:certificate/[\w-]+)$`),
}

var certificateTypes = []*model.Type{
	{
		Tokens: []string{"aws:acm/certificate:Certificate"},
		Traits: &plan.Traits{
			Replacing: []plan.Property{
				{Name: "domainName", FoldCase: true}, {Name: "subjectAlternativeNames", Ignored: coversSameDomains},
				{Name: "validationMethod"}, {Name: "validationOptions"}, {Name: "keyAlgorithm"},
				{Name: "certificateAuthorityArn"}, region,
			},
			InPlace: withTags("certificateBody", "privateKey", "certificateChain", "options", "earlyRenewalDuration"),
		},
		Delete: &model.ProviderDelete{Kind: certificate, Retry: 20 * time.Minute},
	},
	{Tokens: []string{"aws:acm/certificateValidation:CertificateValidation"}, HoldsOnlyByReference: true},
	{
		Tokens: []string{"aws:cloudfront/distribution:Distribution"}, Untraceable: true,
		References: []model.Reference{holds(certificate, awsterms.CloudFront, "viewerCertificate")},
	},
	{
		Tokens: []string{"aws:apigateway/domainName:DomainName"}, Untraceable: true,
		References: []model.Reference{
			slowToRelease(gatewayLingers, holds(certificate, awsterms.APIGateway, "certificateArn", "regionalCertificateArn")),
		},
	},
	{
		Tokens: []string{"aws:apigatewayv2/domainName:DomainName"}, Untraceable: true,
		References: []model.Reference{
			slowToRelease(gatewayLingers, holds(certificate, awsterms.APIGateway, "domainNameConfiguration")),
		},
	},
}

// coversSameDomains reports whether the old and the new alternative names are the same. It allows for the provider
// adding `domainName` to them.
func coversSameDomains(old *plan.Record, inputs props.Value) bool {
	names := inputs.Get("subjectAlternativeNames")
	domains := func(alternatives props.Value) []string {
		return props.List(append(alternatives.Items(), old.Property("domainName"))).Texts()
	}
	return !names.Has(props.Value.Unknown) && slices.Equal(domains(names), domains(old.Property("subjectAlternativeNames")))
}
