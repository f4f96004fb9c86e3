package kinds

import (
	"cmp"
	"fmt"
	"strings"

	"replaceguard/internal/awsterms"
	"replaceguard/internal/fix"
	"replaceguard/internal/model"
	"replaceguard/plan"
)

var ebsTypes = []*model.Type{
	likeUndeclared("aws:ebs/volume:Volume", regionalTraits(
		replacing("availabilityZone", "encrypted", "kmsKeyId", "snapshotId"),
		emptyByDefault("multiAttachEnabled", "outpostArn"),
	)),
}

var (
	volumeSize = volumeRule([]string{typeVolume}, "EBS volume", "", func(old *plan.Record) string { return old.ID }, "size")

	rootVolumeSize = volumeRule(instanceTokens, "EC2 instance", "has a root volume that ", func(old *plan.Record) string {
		return old.Property("rootBlockDevice").Field("volumeId").Text()
	}, "rootBlockDevice", "volumeSize")
)

// volumeRule declares that a volume cannot shrink. The size is in an input, or in a field of that input. intro goes
// between the resource's label and "would shrink".
func volumeRule(tokens []string, noun, intro string, volumeID func(*plan.Record) string, input string, field ...string) *model.EditRule {
	path := strings.Join(append([]string{input}, field...), ".")
	return &model.EditRule{
		Tokens: tokens, Noun: noun, Inputs: []string{input},
		Refused: "`" + path + "` is below the size that the volume has", Source: apiPage("ec2", "ModifyVolume"),
		Description: "volumes",
		Ask: func(e model.InPlaceEdit) *awsterms.Description {
			// After a refresh, the provider also sends the program's size if someone has grown the volume.
			if size, _ := e.New(input, field...).Int(); size == 0 || !e.Changes(input, field...) && !e.Refreshes() {
				return nil
			}
			return &awsterms.Description{ID: volumeID(e.Old)}
		},
		Check: func(e model.InPlaceEdit) *model.Rejection {
			size, _ := e.New(input, field...).Int()
			recorded, _ := e.Old.Property(input).Field(field...).Int()
			// A volume never shrinks, so the state's size is enough to refuse a smaller one.
			has := cmp.Or(e.Live.Size, recorded)
			if size >= has || e.Live.IsGone() {
				return nil
			}
			show := sizesFor(e, input, field...)
			return &model.Rejection{
				Problem: fmt.Sprintf("%swould shrink to %s GiB; it has %s GiB, and EBS cannot shrink a volume", intro, show(size), show(has)),
				Error:   "InvalidParameterValue",
				Fixes:   []fix.Fix{{fix.SetAtLeast.With(path, show(has))}, ignoring("size", path)},
			}
		},
	}
}
