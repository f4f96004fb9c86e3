package awsdeps

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws"
)

type tagSet map[string]string

// tagsOf takes a service's own type of tag.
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

// controllerTags hold the id of what made a resource. Only AWS can set a tag that begins with "aws:".
var controllerTags = []string{
	"aws:cloudformation:stack-id", "aws:elasticmapreduce:job-flow-id", "aws:ec2:fleet-id", "aws:ec2spot:fleet-request-id",
}

// origin is what tags say of where a resource comes from.
type origin struct {
	controllerIDs []string
	managedBy     string
}

func (tags tagSet) origin() origin {
	p := origin{managedBy: tags.managedBy()}
	for _, name := range controllerTags {
		if id := tags[name]; id != "" {
			p.controllerIDs = append(p.controllerIDs, id)
		}
	}
	return p
}

func (h Holder) withOrigin(p origin) Holder {
	h.Keys, h.ManagedBy = append(h.Keys, p.controllerIDs...), p.managedBy
	return h
}

// managedBy names what the tags say manages a resource, or returns "". The most direct comes first: a controller copies
// the tags of the stack that installed it, and SST deploys with Pulumi or CloudFormation.
func (tags tagSet) managedBy() string {
	cluster, project, stack := tags.kubernetesCluster(), tags.anySpelling("pulumiproject"), tags.anySpelling("pulumistack")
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

func (tags tagSet) kubernetesCluster() string {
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

// anySpelling finds a tag however it is spelled. Pulumi sets none itself, and teams write pulumi:Stack, pulumi-stack or PulumiStack.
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
