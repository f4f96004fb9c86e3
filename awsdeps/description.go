package awsdeps

import (
	"cmp"
	"context"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws"

	"replaceguard/internal/awsterms"
)

// describer fills in how some resources of one type are set up now.
type describer func(ctx context.Context, c *Client, asked []*awsterms.Description)

// describers has each describer under the name that the declaration of an edit rule gives.
var describers = map[string]describer{
	"RDS clusters":  describeClusterSetups,
	"RDS instances": describeInstanceSetups,
	"volumes":       describeVolumeSizes,
}

// Describe asks AWS how some resources are set up now, such as the size and the engine version of two databases. It
// serves the pack's own policy `update-rejected`, and the name is one that its declarations give.
func (c *Client) Describe(ctx context.Context, name string, asked []*awsterms.Description) {
	describers[name](ctx, c, asked)
}

// setups has what a listing says of each resource, by its id.
type setups map[string]*awsterms.Description

// answerFrom gives each description the answer with its id, or else the error of the listing, which may be nil.
// RDS lists a name in lower case even if the state has capitals.
func answerFrom(asked []*awsterms.Description, answers setups, err error) {
	for _, d := range asked {
		answer := cmp.Or(answers[d.ID], answers[strings.ToLower(d.ID)])
		if answer == nil {
			d.Failure = failureOf(err)
			continue
		}
		d.Found, d.Size = true, answer.Size
		d.Engine, d.Version, d.ParameterGroup = answer.Engine, answer.Version, answer.ParameterGroup
	}
}

func describeVolumeSizes(ctx context.Context, c *Client, asked []*awsterms.Description) {
	var ids []string
	for _, d := range asked {
		ids = append(ids, d.ID)
	}
	volumes, err := c.describeVolumes(ctx, distinct(ids))
	answers := setups{}
	for _, volume := range volumes {
		answers[aws.ToString(volume.VolumeId)] = &awsterms.Description{Size: int(aws.ToInt32(volume.Size))}
	}
	answerFrom(asked, answers, err)
}
