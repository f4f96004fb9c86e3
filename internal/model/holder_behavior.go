package model

import "replaceguard/awsdeps"

// HolderBehavior says how the holders of one awsdeps.HolderType behave in AWS. The zero value suits most types.
type HolderBehavior struct {
	// Nested is set when the holder lives inside another resource and is deleted with it, as a listener is with its
	// load balancer. The holder's Keys name those resources, after its own id.
	Nested bool
	// Entry is set when the holder is one entry in a list of another resource, as a rule of a security group is. AWS
	// lists such entries exactly, and the provider adds and removes them one at a time.
	Entry bool
	// RunsInstances is set for an Auto Scaling group. Its instances keep the security groups and subnets that they were
	// launched with, so an edit of the group releases nothing until they are replaced.
	RunsInstances bool
	// UnownedInterface is set for a network interface that was not traced to a service. The holder's Detail is then the
	// interface's description.
	UnownedInterface bool
	// Data is set when removing the holder destroys data, as for an S3 object. A fix that removes it says what is lost.
	Data bool
	// NeverSideEffect is set when no undeclared AWS type creates or removes such a holder along with itself. Many
	// services create network interfaces, for example, but none creates a user's access key.
	NeverSideEffect bool
	// Anonymous is set when AWS says neither which resource the holder is nor whether that still exists. ACM reports an
	// API Gateway domain name in this way.
	Anonymous bool
	// HoldsUntilEdited is set when the holder keeps a reference until someone edits it, as an instance keeps its
	// security groups. An ECS service differs: its old tasks stop by themselves.
	HoldsUntilEdited bool
	// AttachesLate is set when the holder starts to hold only some time after its create, as an ECS service does when
	// its tasks start.
	AttachesLate bool
	// WhySlow says why the delete still waits for a holder that is letting go. It is printed beside the holder, as in
	// "Lambda can take 45 minutes to release its interfaces".
	WhySlow string
	// AbortError is an error with which the provider may stop retrying when it meets the holder's network interfaces,
	// as it does with a database's. It is printed as in "will fail with DependencyViolation, or with AuthFailure".
	AbortError string
	// IDIsSensitive is set when the holder's id must not be printed whole, as for an access key. The holder's Name is
	// then a shortened id.
	IDIsSensitive bool
	// NameEndsWithParent is set when the holder's name includes the name of what it holds, as a DNS record's includes
	// its zone's. If the zone's name is secret, the record's must be hidden too.
	NameEndsWithParent bool
	// Release, if set, returns the command that makes a holder let go of a resource. It returns nil if none is sure to work.
	Release func(held Resource, holder awsdeps.Holder) *Command
	// Origin, if set, tells from what AWS shows of a holder, such as its tags, who created it.
	Origin func(awsdeps.Holder) Origin
}

// Origin says who created a holder, as far as AWS shows. It limits which resources count as possible controllers.
type Origin int

// The origins.
const (
	OriginUnknown Origin = iota
	// MadeDirectly means that the holder has none of the tags or marks that a service or a template would leave.
	MadeDirectly
	// MadeByService means that the holder has such a mark, as an instance that CloudFormation launched does.
	MadeByService
)
