package awsdeps

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"
	"time"

	"replaceguard/internal/awsterms"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/aws/arn"
	tagging "github.com/aws/aws-sdk-go-v2/service/resourcegroupstaggingapi"
	taggingtypes "github.com/aws/aws-sdk-go-v2/service/resourcegroupstaggingapi/types"
)

var _ = alsoReads("tag:GetResources")

const (
	arnsPerTagCall = 100
	// tagPatience keeps a name, on which no verdict depends, from using up the run's deadline.
	tagPatience = 2 * time.Second
)

// NameManagers sets the Manager of holders that are listed without their tags, such as load balancers, ECS services and functions.
// It makes one call, for the first hundred. A failure is no gap: the holders are seen and named all the same.
func (c *Client) NameManagers(ctx context.Context, holders []*Holder) {
	byARN := map[string][]*Holder{}
	for _, holder := range holders {
		parsed, err := arn.Parse(holder.ID)
		if err == nil && parsed.Region == c.Region && holder.Manager == "" && holder.Grip != Dangling && holder.Type != awsterms.Protection && holder.Type != awsterms.FinalSnapshot {
			byARN[holder.ID] = append(byARN[holder.ID], holder)
		}
	}
	if len(byARN) == 0 || c.tagsElsewhere || c.tagsFailed.Load() {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, tagPatience)
	defer cancel()
	arns := slices.Sorted(maps.Keys(byARN))
	// AWS takes no page token beside a list of ARNs.
	reply, err := c.tags.GetResources(ctx, &tagging.GetResourcesInput{ResourceARNList: arns[:min(len(arns), arnsPerTagCall)]})
	if err != nil {
		// An update asks at each step, under one deadline for all of them.
		c.tagsFailed.Store(true)
		return
	}
	for _, resource := range reply.ResourceTagMappingList {
		tags := tagsOf(resource.Tags, func(tag taggingtypes.Tag) (_, _ *string) { return tag.Key, tag.Value })
		for _, holder := range byARN[aws.ToString(resource.ResourceARN)] {
			holder.Manager = tags.manager()
		}
	}
}

// manager names what the tags say manages a resource, or returns "". The most direct comes first: a controller copies
// the tags of the stack that installed it, and SST deploys with Pulumi or CloudFormation.
func (tags tagSet) manager() string {
	cluster, project, stack := tags.cluster(), tags.loosely("pulumiproject"), tags.loosely("pulumistack")
	service, ingress := cmp.Or(tags["service.k8s.aws/stack"], tags["kubernetes.io/service-name"]), tags["ingress.k8s.aws/stack"]
	switch {
	case service != "":
		return "Kubernetes service " + service + prefixed(" in cluster ", cluster)
	case ingress != "":
		return "Kubernetes ingress " + ingress + prefixed(" in cluster ", cluster)
	case tags["sst:app"] != "":
		return "SST app " + tags["sst:app"] + prefixed(" stage ", tags["sst:stage"])
	case tags["aws:cloudformation:stack-name"] != "":
		return "CloudFormation stack " + tags["aws:cloudformation:stack-name"]
	case project != "" && stack != "" && !strings.Contains(stack, "/"):
		return "Pulumi stack " + project + "/" + stack
	case stack != "":
		return "Pulumi stack " + stack
	case project != "":
		return "Pulumi project " + project
	}
	return prefixed("Kubernetes cluster ", cluster)
}

func (tags tagSet) cluster() string {
	name := cmp.Or(tags["elbv2.k8s.aws/cluster"], tags["aws:eks:cluster-name"], tags["eks:cluster-name"], tags["eks:eks-cluster-name"], tags["cluster.k8s.amazonaws.com/name"])
	for _, key := range slices.Sorted(maps.Keys(tags)) {
		// The value "shared" only says that the cluster uses it.
		if owner, isCluster := strings.CutPrefix(key, "kubernetes.io/cluster/"); isCluster && tags[key] == "owned" {
			return cmp.Or(name, owner)
		}
	}
	return name
}

var separators = strings.NewReplacer(":", "", "-", "", "_", "", ".", "", "/", "", " ", "")

// loosely finds a tag however it is spelled. Pulumi sets none itself, and teams write pulumi:Stack, pulumi-stack or PulumiStack.
func (tags tagSet) loosely(name string) string {
	for _, key := range slices.Sorted(maps.Keys(tags)) {
		if strings.EqualFold(separators.Replace(key), name) {
			return tags[key]
		}
	}
	return ""
}

func prefixed(prefix, text string) string {
	if text == "" {
		return ""
	}
	return prefix + text
}
