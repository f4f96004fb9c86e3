package policies

import (
	"regexp"
	"slices"
	"time"

	"replaceguard/awsdeps"
	"replaceguard/internal/props"
	"replaceguard/plan"
)

const gatewayLingers = "API Gateway lets go of a certificate late, sometimes after the provider has given up"

var certificate = &Kind{
	Noun: "certificate",
	Type: "aws:acm/certificate:Certificate",
	Traits: plan.Traits{
		Replacing: []plan.Property{
			{Name: "domainName", FoldCase: true}, {Name: "subjectAlternativeNames", Ignored: coversSameDomains},
			{Name: "validationMethod"}, {Name: "validationOptions"}, {Name: "keyAlgorithm"}, {Name: "certificateAuthorityArn"}, region,
		},
		InPlace: withTags("certificateBody", "privateKey", "certificateChain", "options", "earlyRenewalDuration"),
	},
	HeldBy:    "What ACM lists as using it: listeners and their extra certificates, CloudFront, API Gateway",
	ErrorCode: "ResourceInUseException",
	Retry:     20 * time.Minute,
	IDPattern: regexp.MustCompile(`^(arn:aws[\w-]*:acm:[\w-]+:\d{12}:certificate/[\w-]+)$`),
	Lookup:    awsdeps.CertificateHolders,
	referrers: []referrer{
		refers(typeListener, awsdeps.Listener, "certificateArn"),
		refers(typeListenerCertificate, awsdeps.ListenerCertificate, "certificateArn"),
		refers(typeClassicBalancer, awsdeps.LoadBalancer, "listeners"),
		refers("aws:cloudfront/distribution:Distribution", awsdeps.CloudFront, "viewerCertificate"),
		refers("aws:apigateway/domainName:DomainName", awsdeps.APIGateway, "certificateArn", "regionalCertificateArn").slowly(gatewayLingers),
		refers("aws:apigatewayv2/domainName:DomainName", awsdeps.APIGateway, "domainNameConfiguration").slowly(gatewayLingers),
	},
}

// coversSameDomains allows for the provider adding the domain itself to the alternative names.
func coversSameDomains(old *plan.Record, inputs props.Value) bool {
	names := inputs.Get("subjectAlternativeNames")
	domains := func(alternatives props.Value) []string {
		return props.List(append(alternatives.Items(), old.Property("domainName"))).Texts()
	}
	return !names.Has(props.Value.Unknown) && slices.Equal(domains(names), domains(old.Property("subjectAlternativeNames")))
}
