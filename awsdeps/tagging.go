package awsdeps

import (
	"context"
	"maps"
	"slices"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/aws/arn"
	tagging "github.com/aws/aws-sdk-go-v2/service/resourcegroupstaggingapi"
	taggingtypes "github.com/aws/aws-sdk-go-v2/service/resourcegroupstaggingapi/types"

	"replaceguard/internal/awsterms"
)

type taggingAPI struct {
	GetResources operation[tagging.GetResourcesInput, tagging.GetResourcesOutput, tagging.Options]
}

func newTaggingAPI(config aws.Config, settings Settings) taggingAPI {
	client := tagging.NewFromConfig(config, func(o *tagging.Options) {
		settings.setEndpoint(&o.BaseEndpoint, &o.EndpointOptions.UseFIPSEndpoint, taggingEndpointNames...)
	})
	return taggingAPI{client.GetResources}
}

var taggingEndpointNames = []string{"resourcegroupstaggingapi", "resourcegroupstagging"}

var getTaggedResources = addedAction("tag:GetResources")

const (
	arnsPerTagCall = 100
	// taggingTimeout is short, because ManagedBy only improves a message and must not use up the run's deadline.
	taggingTimeout = 2 * time.Second
)

// FillManagedBy sets ManagedBy on holders that AWS lists without their tags, such as load balancers, ECS services and
// Lambda functions. It makes one call, which covers the first hundred ARNs. If that call fails, the field stays
// empty.
func (c *Client) FillManagedBy(ctx context.Context, holders []*Holder) {
	byARN := map[string][]*Holder{}
	for _, holder := range holders {
		if c.needsTags(holder) {
			byARN[holder.ID] = append(byARN[holder.ID], holder)
		}
	}
	if len(byARN) == 0 || c.lacksEndpoint(taggingEndpointNames...) || c.taggingFailed.Load() {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, taggingTimeout)
	defer cancel()
	arns := slices.Sorted(maps.Keys(byARN))
	arns = arns[:min(len(arns), arnsPerTagCall)]
	// AWS accepts no page token together with a list of ARNs.
	reply, err := c.tagging.GetResources(ctx, &tagging.GetResourcesInput{ResourceARNList: arns})
	if err != nil {
		// During an update the pack asks at every step, and all steps share one deadline, so the call is not repeated.
		c.taggingFailed.Store(true)
		return
	}
	for _, resource := range reply.ResourceTagMappingList {
		tags := tagsOf(resource.Tags, func(tag taggingtypes.Tag) (_, _ *string) { return tag.Key, tag.Value })
		for _, holder := range byARN[aws.ToString(resource.ResourceARN)] {
			holder.ManagedBy = tags.managedBy()
		}
	}
}

// needsTags reports whether a holder blocks the delete, has no known manager, and has an ARN in the client's region.
func (c *Client) needsTags(holder *Holder) bool {
	isSetting := holder.Type == awsterms.DeletionProtection || holder.Type == awsterms.FinalSnapshot
	if isSetting || holder.Grip == Dangling || holder.ManagedBy != "" {
		return false
	}
	parsed, err := arn.Parse(holder.ID)
	return err == nil && parsed.Region == c.Region
}
