package awsdeps

import (
	"github.com/aws/aws-sdk-go-v2/aws"
	ec2types "github.com/aws/aws-sdk-go-v2/service/ec2/types"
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

func ec2Tags(tags []ec2types.Tag) tagSet {
	return tagsOf(tags, func(tag ec2types.Tag) (_, _ *string) { return tag.Key, tag.Value })
}

// makerTags hold the id of what made a resource. Only AWS can set a tag that begins with "aws:".
var makerTags = []string{
	"aws:cloudformation:stack-id", "aws:elasticmapreduce:job-flow-id", "aws:ec2:fleet-id", "aws:ec2spot:fleet-request-id",
}

// provenance is what tags say of where a resource comes from.
type provenance struct {
	makers  []string
	manager string
}

func (tags tagSet) provenance() provenance {
	p := provenance{manager: tags.manager()}
	for _, name := range makerTags {
		if id := tags[name]; id != "" {
			p.makers = append(p.makers, id)
		}
	}
	return p
}

func (h Holder) from(p provenance) Holder {
	h.Keys, h.Manager = append(h.Keys, p.makers...), p.manager
	return h
}
