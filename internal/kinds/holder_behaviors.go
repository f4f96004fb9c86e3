package kinds

import (
	"slices"
	"strings"

	"replaceguard/awsdeps"
	"replaceguard/internal/awsterms"
	"replaceguard/internal/model"
)

const detachRefused = "AuthFailure when the provider tries to detach the database's interface"

// holderBehaviors lists the holder types that differ from the zero model.HolderBehavior.
var holderBehaviors = map[awsdeps.HolderType]model.HolderBehavior{
	awsterms.APIGateway:          {Anonymous: true},
	awsterms.AutoScalingGroup:    {RunsInstances: true, Origin: madeByServiceOr(model.OriginUnknown)},
	awsterms.DBCluster:           {AbortError: detachRefused},
	awsterms.DBInstance:          {AbortError: detachRefused},
	awsterms.ECSService:          {AttachesLate: true},
	awsterms.Instance:            {HoldsUntilEdited: true, Origin: madeByServiceOr(model.MadeDirectly)},
	awsterms.Interface:           {HoldsUntilEdited: true, UnownedInterface: true, Origin: madeByServiceOr(model.MadeDirectly), Release: deleteInterface},
	awsterms.LambdaFunction:      {AttachesLate: true, WhySlow: lambdaLingers},
	awsterms.Listener:            {Nested: true},
	awsterms.ListenerCertificate: {Nested: true},
	awsterms.ListenerRule:        {Nested: true},
	awsterms.LoadBalancer:        {HoldsUntilEdited: true},
	awsterms.SecurityGroupRule:   {Nested: true, Entry: true, HoldsUntilEdited: true, Release: revokeRule},
	awsterms.VPCEndpoint:         {Origin: endpointOrigin},

	awsterms.S3Object: storedData, awsterms.VersionedObject: storedData, awsterms.Image: storedData,
	awsterms.DBSnapshot: storedData,
	awsterms.Record:     {Data: true, NeverSideEffect: true, NameEndsWithParent: true},
	awsterms.IAMRole:    {Nested: true, HoldsUntilEdited: true, NeverSideEffect: true, Origin: roleOrigin, Release: detachFromEntity},
	awsterms.IAMUser:    policyHolder, awsterms.IAMGroup: policyHolder,
	awsterms.AttachedPolicy:     {NeverSideEffect: true, Release: detachPolicy},
	awsterms.InlinePolicy:       {NeverSideEffect: true, Release: deleteInlinePolicy},
	awsterms.EventTarget:        {Release: removeEventTarget},
	awsterms.DeletionProtection: {Release: turnOffProtection},
	awsterms.AccessKey:          {NeverSideEffect: true, IDIsSensitive: true},
	awsterms.Credential:         {NeverSideEffect: true},
	awsterms.ECSCluster:         {Nested: true, HoldsUntilEdited: true},
	// Many services create a security group for themselves, and most do not tag it, so any group may be a service's.
	awsterms.SecurityGroup: {Origin: func(awsdeps.Holder) model.Origin { return model.MadeByService }},
}

var (
	storedData = model.HolderBehavior{Data: true, NeverSideEffect: true}
	// policyHolder is a user or a group. Like a role, it holds a policy through an attachment, which is deleted with it.
	policyHolder = model.HolderBehavior{Nested: true, HoldsUntilEdited: true, NeverSideEffect: true, Release: detachFromEntity}
)

// madeByServiceOr returns an Origin function. A holder was made by a service if it is untraced, or if one of its keys
// names something other than itself, such as the CloudFormation stack in an instance's tags. Any other holder gets the
// given origin.
func madeByServiceOr(otherwise model.Origin) func(awsdeps.Holder) model.Origin {
	own := []string{"eni-", "i-", "vpce-", awsterms.AutoScalingGroupKey}
	isManager := func(key string) bool {
		return !slices.ContainsFunc(own, func(prefix string) bool { return strings.HasPrefix(key, prefix) })
	}
	return func(holder awsdeps.Holder) model.Origin {
		if holder.Grip == awsdeps.Untraced || slices.ContainsFunc(holder.Keys, isManager) {
			return model.MadeByService
		}
		return otherwise
	}
}

// endpointOrigin is the Origin of a VPC endpoint. The lookup gives an endpoint a Note unless AWS said that no service
// manages it.
func endpointOrigin(holder awsdeps.Holder) model.Origin {
	if holder.Note != "" {
		return model.MadeByService
	}
	return madeByServiceOr(model.MadeDirectly)(holder)
}

// roleOrigin recognizes the roles that IAM Identity Center makes for a permission set.
func roleOrigin(holder awsdeps.Holder) model.Origin {
	if strings.HasPrefix(holder.Name, "AWSReservedSSO_") {
		return model.MadeByService
	}
	return model.OriginUnknown
}
