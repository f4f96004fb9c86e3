package kinds

import (
	"slices"
	"strings"

	"replaceguard/awsdeps"
	"replaceguard/internal/awsterms"
	"replaceguard/internal/model"
)

const detachRefused = "AuthFailure when the provider tries to detach the database's interface"

var holderBehaviors = map[awsdeps.HolderType]model.HolderBehavior{
	awsterms.APIGateway:          {Anonymous: true},
	awsterms.AutoScalingGroup:    {RunsInstances: true, Origin: madeByServiceOr(model.OriginUnknown)},
	awsterms.DBCluster:           {AbortError: detachRefused},
	awsterms.DBInstance:          {AbortError: detachRefused},
	awsterms.ECSService:          {AttachesLate: true},
	awsterms.Instance:            {HoldsUntilEdited: true, Origin: madeByServiceOr(model.MadeDirectly)},
	awsterms.Interface:           {HoldsUntilEdited: true, UnownedInterface: true, Origin: madeByServiceOr(model.MadeDirectly)},
	awsterms.LambdaFunction:      {AttachesLate: true, WhySlow: lambdaLingers},
	awsterms.Listener:            {Nested: true},
	awsterms.ListenerCertificate: {Nested: true},
	awsterms.ListenerRule:        {Nested: true},
	awsterms.LoadBalancer:        {HoldsUntilEdited: true},
	awsterms.SecurityGroupRule:   {Nested: true, Entry: true, HoldsUntilEdited: true},
	awsterms.VPCEndpoint:         {Origin: endpointOrigin},

	awsterms.S3Object: storedData, awsterms.VersionedObject: storedData, awsterms.Image: storedData, awsterms.DBSnapshot: storedData,
	awsterms.Record:  {Data: true, NeverSideEffect: true, NameEndsWithParent: true},
	awsterms.IAMRole: policyHolder, awsterms.IAMUser: policyHolder, awsterms.IAMGroup: policyHolder,
	awsterms.AttachedPolicy: {NeverSideEffect: true}, awsterms.InlinePolicy: {NeverSideEffect: true},
	awsterms.AccessKey:  {NeverSideEffect: true, IDIsSensitive: true},
	awsterms.Credential: {NeverSideEffect: true},
	awsterms.ECSCluster: {Nested: true, HoldsUntilEdited: true},
	// Many services make a group in the VPC, and most leave no mark on it.
	awsterms.SecurityGroup: {Origin: func(awsdeps.Holder) model.Origin { return model.MadeByService }},
}

var (
	storedData = model.HolderBehavior{Data: true, NeverSideEffect: true}
	// policyHolder holds a policy through an attachment, which goes when the entity does.
	policyHolder = model.HolderBehavior{Nested: true, HoldsUntilEdited: true, NeverSideEffect: true}
)

// madeByServiceOr looks for a key that names something other than the holder itself, which a tag of its manager gave.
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

// endpointOrigin relies on the note that an endpoint has unless AWS said that no service manages it.
func endpointOrigin(holder awsdeps.Holder) model.Origin {
	if holder.Note != "" {
		return model.MadeByService
	}
	return madeByServiceOr(model.MadeDirectly)(holder)
}
