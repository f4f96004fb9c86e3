package kinds

import (
	"replaceguard/internal/model"
	"replaceguard/plan"
)

// subnetRange is the key for one of a subnet's two ranges, IPv4 or IPv6.
func subnetRange(input string) *model.UniqueKey {
	const errorCode = "InvalidSubnet.Conflict"
	return &model.UniqueKey{
		Tokens: []string{typeSubnet}, Noun: subnet.Noun, Error: errorCode,
		Parts:   parts{fixedPart("vpcId", typeVPC), {Name: input, Free: true, Range: true, Normalize: canonicalRange}},
		Overlap: &model.Overlap{EqualParts: 1, Error: errorCode, Rule: "AWS refuses a subnet that overlaps another in its VPC."},
		Probe:   "subnet ranges", ProbeWhen: model.Always, Source: apiPage("ec2", "CreateSubnet"),
	}
}

// cnameStandsAlone is for the key of a DNS record: zone, name, type and set identifier.
var cnameStandsAlone = &model.Overlap{
	EqualParts: 2, Error: "InvalidChangeBatch", Rule: "Route 53 allows no record of another type under the name of a CNAME.",
	Excludes: func(a, b []string) bool { return (a[2] == "CNAME") != (b[2] == "CNAME") },
}

const (
	typeVolume           = "aws:ebs/volume:Volume"
	typeVolumeAttachment = "aws:ec2/volumeAttachment:VolumeAttachment"
)

// volumeAttachment has two outcomes. If the very same attachment exists, the provider skips the call, so a rename succeeds
// and then detaches the volume. If the volume is attached in any other way, EC2 refuses.
var volumeAttachment = &model.UniqueKey{
	Tokens: []string{typeVolumeAttachment}, Noun: "volume attachment", Scope: model.Everywhere, SkipDelete: "skipDestroy",
	Parts: parts{fixedPart("volumeId", typeVolume), fixedPart("instanceId", "aws:ec2/instance:Instance"), fixedPart("deviceName")},
	Overlap: &model.Overlap{
		EqualParts: 1, Allowed: hasMultiAttach, Exception: "a volume with Multi-Attach can be on several instances", Error: "VolumeInUse",
		Rule: "A volume is attached to one instance at a time, and EC2 detaches it only once that instance has unmounted it or stopped.",
	},
	Source: apiPage("ec2", "AttachVolume"),
}

// hasMultiAttach can only tell for a volume of the stack.
func hasMultiAttach(stack model.Stack, attachment model.Resource) plan.Answer {
	volume := stack.SoleSource(attachment, "volumeId", typeVolume)
	if !volume.Exists() {
		return plan.Maybe
	}
	switch enabled := volume.Planned("multiAttachEnabled"); {
	case enabled.True():
		return plan.Yes
	case enabled.Unknown(), enabled.Sealed():
		return plan.Maybe
	}
	return plan.No
}
