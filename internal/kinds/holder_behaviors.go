package kinds

import (
	"slices"
	"strings"

	"replaceguard/awsdeps"
	"replaceguard/internal/awsterms"
	"replaceguard/internal/model"
)

const detachRefused = "AuthFailure when the provider tries to detach the database's interface"

var sorts = map[awsdeps.HolderType]model.HolderBehavior{
	awsterms.APIGateway:          {Anonymous: true},
	awsterms.AutoScalingGroup:    {RunsInstances: true, Origin: managedOr(model.OriginUnknown)},
	awsterms.DBCluster:           {AbortError: detachRefused},
	awsterms.DBInstance:          {AbortError: detachRefused},
	awsterms.ECSService:          {AttachesLate: true},
	awsterms.Instance:            {HoldsUntilEdited: true, Origin: managedOr(model.MadeDirectly)},
	awsterms.Interface:           {HoldsUntilEdited: true, UnownedInterface: true, Origin: managedOr(model.MadeDirectly)},
	awsterms.LambdaFunction:      {AttachesLate: true, WhySlow: lambdaLingers},
	awsterms.Listener:            {Nested: true},
	awsterms.ListenerCertificate: {Nested: true},
	awsterms.ListenerRule:        {Nested: true},
	awsterms.LoadBalancer:        {HoldsUntilEdited: true},
	awsterms.SecurityGroupRule:   {Nested: true, Entry: true, HoldsUntilEdited: true},
	awsterms.VPCEndpoint:         {Origin: endpointOrigin},

	awsterms.S3Object: content, awsterms.VersionedObject: content, awsterms.Image: content, awsterms.DBSnapshot: content,
	awsterms.Record:  {Data: true, NeverSideEffect: true, NameEndsWithParent: true},
	awsterms.IAMRole: entity, awsterms.IAMUser: entity, awsterms.IAMGroup: entity,
	awsterms.AttachedPolicy: {NeverSideEffect: true}, awsterms.InlinePolicy: {NeverSideEffect: true},
	awsterms.AccessKey:  {NeverSideEffect: true, IDIsSensitive: true},
	awsterms.Credential: {NeverSideEffect: true},
	awsterms.ECSCluster: {Nested: true, HoldsUntilEdited: true},
	// Many services make a group in the VPC, and most leave no mark on it.
	awsterms.SecurityGroup: {Origin: func(awsdeps.Holder) model.Origin { return model.MadeByService }},
}

var (
	content = model.HolderBehavior{Data: true, NeverSideEffect: true}
	// entity holds a policy through an attachment, which goes when the entity does.
	entity = model.HolderBehavior{Nested: true, HoldsUntilEdited: true, NeverSideEffect: true}
)

// managedOr looks for a key that names something other than the holder itself, which a tag of its manager gave.
func managedOr(otherwise model.Origin) func(awsdeps.Holder) model.Origin {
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
	return managedOr(model.MadeDirectly)(holder)
}
