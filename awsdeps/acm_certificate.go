package awsdeps

import (
	"context"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/aws/arn"
	"github.com/aws/aws-sdk-go-v2/service/acm"
	elb "github.com/aws/aws-sdk-go-v2/service/elasticloadbalancingv2"
	elbtypes "github.com/aws/aws-sdk-go-v2/service/elasticloadbalancingv2/types"

	"replaceguard/internal/awsterms"
	"replaceguard/internal/parallel"
)

type acmAPI struct {
	DescribeCertificate operation[acm.DescribeCertificateInput, acm.DescribeCertificateOutput, acm.Options]
}

func newACMAPI(config aws.Config, settings Settings) acmAPI {
	client := acm.NewFromConfig(config, func(o *acm.Options) {
		settings.setEndpoint(&o.BaseEndpoint, &o.EndpointOptions.UseFIPSEndpoint, "acm")
	})
	return acmAPI{client.DescribeCertificate}
}

var (
	describeCertificate          = originalAction("acm:DescribeCertificate")
	describeListenerCertificates = originalAction("elasticloadbalancing:DescribeListenerCertificates")
)

// CertificateHolders is the Lookup for ACM certificate ARNs.
func CertificateHolders(ctx context.Context, c *Client, arns []string, found *usageSet) {
	found.lookUpEach(arns, "", func(certificate string) error {
		reply, err := c.acm.DescribeCertificate(ctx, &acm.DescribeCertificateInput{CertificateArn: &certificate})
		if err == nil && reply.Certificate == nil {
			err = errNotAWS
		}
		if err != nil {
			return failed(describeCertificate, err)
		}
		parallel.Each(fanOut, reply.Certificate.InUseBy, func(user string) {
			c.traceCertificateUser(ctx, certificate, user, found)
		})
		return nil
	})
}

// traceCertificateUser records the holder behind one ARN of a certificate's InUseBy list. ACM lists a load balancer,
// for example, but the holder is the listener that serves the certificate.
func (c *Client) traceCertificateUser(ctx context.Context, certificate, user string, found *usageSet) {
	holder := Holder{Type: awsterms.OtherResource, ID: user, Name: user, Keys: []string{user}}
	parsed, _ := arn.Parse(user)
	inOtherAccount := parsed.AccountID != accountOf(&certificate)
	switch {
	case parsed.Service == "apigateway", parsed.Service == "elasticloadbalancing" && inOtherAccount:
		// A regional custom domain of API Gateway is listed as load balancers in an account that AWS owns.
		holder = Holder{
			Type: awsterms.APIGateway, Name: "(through load balancers that AWS owns)",
			Grip: Loose, Note: "lets go late, even of a domain that is gone",
		}
	case parsed.Service == "cloudfront" && inOtherAccount:
		holder.Grip, holder.Note = Untraced, "belongs to an AWS service, such as an edge API or a Cognito domain"
	case parsed.Service == "cloudfront":
		holder.Type, holder.Name = awsterms.CloudFront, awsterms.LastSegment(user)
	case parsed.Service == "elasticloadbalancing":
		holder.Type, holder.Name = awsterms.LoadBalancer, balancerName(user)
		isClassic := strings.Count(user, "/") < 3
		if isClassic {
			break
		}
		served, err := c.servingListeners(ctx, certificate, user, found)
		found.addGap([]string{certificate}, OwnersUnseen, err)
		if served && err == nil {
			return
		}
		holder.Keys = nil
		holder.Grip, holder.Note = Loose, "is listed by ACM, but no listener was seen to use it"
	}
	found.addHolder(certificate, holder)
}

// servingListeners records the listeners of a load balancer that serve the certificate, and reports whether any does.
func (c *Client) servingListeners(ctx context.Context, certificate, balancer string, found *usageSet) (bool, error) {
	var served atomic.Bool
	err := c.eachListener(ctx, []string{balancer}, func(listener *elbtypes.Listener) error {
		holders, err := c.certificateUses(ctx, certificate, listener)
		for _, holder := range holders {
			served.Store(true)
			found.addHolder(certificate, holder)
		}
		return err
	})
	return served.Load(), err
}

// certificateUses returns a holder if the certificate is the listener's default, and another if it is in the
// listener's certificate list. Pulumi manages those two as different resources.
func (c *Client) certificateUses(ctx context.Context, certificate string, listener *elbtypes.Listener) ([]Holder, error) {
	if listener.Protocol != elbtypes.ProtocolEnumHttps && listener.Protocol != elbtypes.ProtocolEnumTls {
		return nil, nil
	}
	var holders []Holder
	entry := listenerHolder(listener)
	entry.Type = awsterms.ListenerCertificate
	entry.Keys = append([]string{entry.ID + "_" + certificate}, entry.Keys...)

	// DescribeListeners returns only the default certificate.
	isDefault := len(listener.Certificates) > 0 && aws.ToString(listener.Certificates[0].CertificateArn) == certificate
	if isDefault {
		holders = append(holders, listenerHolder(listener))
		// If the default is also in the list, the listener's next change may or may not remove it from there.
		entry.Grip, entry.Note = Loose, "is the listener's default and in its list too"
	}
	isEntry := func(listed elbtypes.Certificate) bool {
		// The reply has the default too, which is in the list only if it appears again with IsDefault false.
		markedNotDefault := listed.IsDefault != nil && !*listed.IsDefault
		return aws.ToString(listed.CertificateArn) == certificate && (!isDefault || markedNotDefault)
	}
	listed, err := list(describeListenerCertificates, func(token *string) ([]elbtypes.Certificate, *string, error) {
		page, err := c.elb.DescribeListenerCertificates(ctx, &elb.DescribeListenerCertificatesInput{
			ListenerArn: listener.ListenerArn, PageSize: aws.Int32(elbPageSize), Marker: token,
		})
		if err != nil {
			return nil, nil, err
		}
		return page.Certificates, page.NextMarker, nil
	})
	if slices.ContainsFunc(listed, isEntry) {
		holders = append(holders, entry)
	}
	return holders, err
}
