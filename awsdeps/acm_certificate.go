package awsdeps

import (
	"context"
	"slices"
	"strings"
	"sync"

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
	parallel.Each(fanOut, arns, func(certificate string) {
		only := []string{certificate}
		reply, err := c.acm.DescribeCertificate(ctx, &acm.DescribeCertificateInput{CertificateArn: &certificate})
		if err == nil && reply.Certificate == nil {
			err = errNotAWS
		}
		if err != nil && !isNotFound(err) {
			found.addGap(only, HoldersUnseen, &callError{describeCertificate, err})
			return
		}
		if err != nil {
			found.recordListing(only, nil, nil)
			return
		}
		found.recordListing(only, []Occupant{{ID: certificate}}, nil)
		parallel.Each(fanOut, reply.Certificate.InUseBy, func(user string) { c.traceCertificateUser(ctx, certificate, user, found) })
	})
}

func (c *Client) traceCertificateUser(ctx context.Context, certificate, user string, found *usageSet) {
	holder := Holder{Type: awsterms.OtherResource, ID: user, Name: user, Keys: []string{user}}
	parsed, _ := arn.Parse(user)
	foreign := parsed.AccountID != accountOf(&certificate)
	switch {
	case parsed.Service == "apigateway", parsed.Service == "elasticloadbalancing" && foreign:
		// A regional custom domain shows up as load balancers in an account of AWS's own.
		holder = Holder{Type: awsterms.APIGateway, Name: "(through load balancers that AWS owns)", Grip: Loose, Note: "lets go late, even of a domain that is gone"}
	case parsed.Service == "cloudfront" && foreign:
		holder.Grip, holder.Note = Untraced, "belongs to an AWS service, such as an edge API or a Cognito domain"
	case parsed.Service == "cloudfront":
		holder.Type, holder.Name = awsterms.CloudFront, awsterms.LastSegment(user)
	case parsed.Service == "elasticloadbalancing":
		holder.Type, holder.Name = awsterms.LoadBalancer, balancerName(user)
		if classic := strings.Count(user, "/") < 3; classic {
			break
		}
		served, err := c.servingListeners(ctx, certificate, user, found)
		found.addGap([]string{certificate}, OwnersUnseen, err)
		if served && err == nil {
			return
		}
		holder.Keys, holder.Grip, holder.Note = nil, Loose, "is listed by ACM, but no listener was seen to use it"
	}
	found.addHolder(certificate, holder)
}

func (c *Client) servingListeners(ctx context.Context, certificate, balancer string, found *usageSet) (served bool, err error) {
	var once sync.Once
	hold := func(holder Holder) {
		once.Do(func() { served = true })
		found.addHolder(certificate, holder)
	}
	isIt := func(listed elbtypes.Certificate) bool { return aws.ToString(listed.CertificateArn) == certificate }
	err = c.eachListener(ctx, []string{balancer}, func(listener *elbtypes.Listener) error {
		if listener.Protocol != elbtypes.ProtocolEnumHttps && listener.Protocol != elbtypes.ProtocolEnumTls {
			return nil
		}
		holder := listenerHolder(listener)
		// DescribeListeners gives only the default certificate, first.
		isDefault := len(listener.Certificates) > 0 && isIt(listener.Certificates[0])
		if isDefault {
			hold(holder)
		}
		holder.Type, holder.Keys = awsterms.ListenerCertificate, append([]string{holder.ID + "_" + certificate}, holder.Keys...)
		if isDefault {
			// A default that is also in the list may go with the listener's next change, or may not.
			holder.Grip, holder.Note = Loose, "is the listener's default and in its list too"
		}
		return eachPage(describeListenerCertificates, func(token *string) (*string, error) {
			page, err := c.elb.DescribeListenerCertificates(ctx, &elb.DescribeListenerCertificatesInput{
				ListenerArn: listener.ListenerArn, PageSize: aws.Int32(elbPageSize), Marker: token,
			})
			if err != nil {
				return nil, err
			}
			if slices.ContainsFunc(page.Certificates, func(listed elbtypes.Certificate) bool {
				return isIt(listed) && (!isDefault || listed.IsDefault != nil && !*listed.IsDefault)
			}) {
				hold(holder)
			}
			return page.NextMarker, nil
		})
	})
	return served, err
}
