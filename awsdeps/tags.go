package awsdeps

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws"
)

type tagSet map[string]string

// tagsOf converts a list of tags. Each service of the SDK has its own tag type, which split takes apart.
func tagsOf[Tag any](tags []Tag, split func(Tag) (key, value *string)) tagSet {
	if len(tags) == 0 {
		return nil
	}
	set := make(tagSet, len(tags))
	for _, tag := range tags {
		key, value := split(tag)
		set[aws.ToString(key)] = aws.ToString(value)
	}
	return set
}

// controllerTags are the tags whose value is the id of the resource that created the tagged one, such as a
// CloudFormation stack. They can be trusted, because only AWS can set a tag that begins with "aws:".
var controllerTags = []string{
	"aws:cloudformation:stack-id", "aws:elasticmapreduce:job-flow-id", "aws:ec2:fleet-id", "aws:ec2spot:fleet-request-id",
}

// origin is what a resource's tags say about who created it and who manages it.
type origin struct {
	controllerIDs []string
	managedBy     string
}

func (tags tagSet) origin() origin {
	result := origin{managedBy: tags.managedBy()}
	for _, name := range controllerTags {
		if id := tags[name]; id != "" {
			result.controllerIDs = append(result.controllerIDs, id)
		}
	}
	return result
}

func (h Holder) withOrigin(o origin) Holder {
	h.Keys = append(h.Keys, o.controllerIDs...)
	h.ManagedBy = o.managedBy
	return h
}

// managedBy names what manages a resource according to its tags, or returns "". The most direct manager is tried
// first, because a Kubernetes controller copies the tags of the stack that installed it, and SST deploys through
// Pulumi or CloudFormation.
func (tags tagSet) managedBy() string {
	cluster := tags.kubernetesCluster()
	project, stack := tags.anySpelling("pulumiproject"), tags.anySpelling("pulumistack")
	service := cmp.Or(tags["service.k8s.aws/stack"], tags["kubernetes.io/service-name"])
	ingress := tags["ingress.k8s.aws/stack"]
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

func (tags tagSet) kubernetesCluster() string {
	name := cmp.Or(
		tags["elbv2.k8s.aws/cluster"],
		tags["aws:eks:cluster-name"],
		tags["eks:cluster-name"],
		tags["eks:eks-cluster-name"],
		tags["cluster.k8s.amazonaws.com/name"],
	)
	for _, key := range slices.Sorted(maps.Keys(tags)) {
		owner, isClusterTag := strings.CutPrefix(key, "kubernetes.io/cluster/")
		// The tag's other value, "shared", says only that the cluster uses the resource.
		if isClusterTag && tags[key] == "owned" {
			return cmp.Or(name, owner)
		}
	}
	return name
}

var separators = strings.NewReplacer(":", "", "-", "", "_", "", ".", "", "/", "", " ", "")

// anySpelling returns the value of a tag, ignoring case and separators in its key. Pulumi sets no tags itself, and
// teams write pulumi:Stack, pulumi-stack or PulumiStack.
func (tags tagSet) anySpelling(name string) string {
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
