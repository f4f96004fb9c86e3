package awsdeps

import (
	"context"
	"errors"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/iam"
	"github.com/aws/aws-sdk-go-v2/service/servicequotas"

	"replaceguard/internal/awsterms"
)

type quotasAPI struct {
	GetServiceQuota operation[servicequotas.GetServiceQuotaInput, servicequotas.GetServiceQuotaOutput, servicequotas.Options]
}

const quotasEndpointName = "servicequotas"

func newQuotasAPI(config aws.Config, settings Settings) quotasAPI {
	client := servicequotas.NewFromConfig(config, func(o *servicequotas.Options) {
		settings.setEndpoint(&o.BaseEndpoint, &o.EndpointOptions.UseFIPSEndpoint, quotasEndpointName)
	})
	return quotasAPI{client.GetServiceQuota}
}

var (
	getServiceQuota   = addedAction("servicequotas:GetServiceQuota")
	getAccountSummary = addedAction("iam:GetAccountSummary")
)

const (
	errNoQuota         = setupError("AWS reports none")
	errNoQuotaEndpoint = setupError("the provider's `endpoints` have none for `" + quotasEndpointName + "`")
)

// Quota returns the value that a quota has for the account and region. It serves the pack's own policy
// `update-rejected`. It never falls back on AWS's default, which says nothing of an increase that the account has had.
func (c *Client) Quota(ctx context.Context, quota awsterms.Quota) (int, awsterms.Failure) {
	value, err := c.quotaValues.get(ctx, quota.Code, func() (int, error) {
		if quota.SummaryKey != "" {
			return c.iamQuota(ctx, quota.SummaryKey)
		}
		return c.serviceQuota(ctx, quota)
	})
	if err == nil && value <= 0 {
		err = errNoQuota
	}
	return value, failureOf(err)
}

func (c *Client) iamQuota(ctx context.Context, key string) (int, error) {
	reply, err := c.iam.GetAccountSummary(ctx, &iam.GetAccountSummaryInput{})
	if err != nil {
		return 0, failed(getAccountSummary, err)
	}
	return int(reply.SummaryMap[key]), nil
}

func (c *Client) serviceQuota(ctx context.Context, quota awsterms.Quota) (int, error) {
	if c.lacksEndpoint(quotasEndpointName) {
		return 0, errNoQuotaEndpoint
	}
	// A runner in a private network often cannot reach Service Quotas, and that must not use up the run's deadline.
	const timeout = 5 * time.Second
	limited, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	input := &servicequotas.GetServiceQuotaInput{ServiceCode: &quota.Service, QuotaCode: &quota.Code}
	reply, err := c.quotas.GetServiceQuota(limited, input)
	switch {
	case errors.Is(err, context.DeadlineExceeded) && ctx.Err() == nil:
		return 0, setupError(string(getServiceQuota) + " did not answer in " + timeout.String())
	case isNotFound(err), err == nil && reply.Quota == nil:
		return 0, errNoQuota
	case err != nil:
		return 0, failed(getServiceQuota, err)
	}
	return int(aws.ToFloat64(reply.Quota.Value)), nil
}
