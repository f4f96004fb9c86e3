package kinds

import (
	"slices"
	"strings"

	"replaceguard/internal/awsread"
	"replaceguard/internal/model"
)

const detachRefused = "AuthFailure when the provider tries to detach the database's interface"

var sorts = map[awsread.HolderType]model.Sort{
	awsread.APIGateway:          {Anonymous: true},
	awsread.AutoScalingGroup:    {Fleet: true, Origin: managedOr(model.Unmarked)},
	awsread.DBCluster:           {Aborts: detachRefused},
	awsread.DBInstance:          {Aborts: detachRefused},
	awsread.ECSService:          {AttachesLate: true},
	awsread.Instance:            {Passive: true, Origin: managedOr(model.Plain)},
	awsread.Interface:           {Passive: true, Bare: true, Origin: managedOr(model.Plain)},
	awsread.LambdaFunction:      {AttachesLate: true, Lingers: lambdaLingers},
	awsread.Listener:            {Nested: true},
	awsread.ListenerCertificate: {Nested: true},
	awsread.ListenerRule:        {Nested: true},
	awsread.LoadBalancer:        {Passive: true},
	awsread.SecurityGroupRule:   {Nested: true, Entry: true, Passive: true},
	awsread.VPCEndpoint:         {Origin: endpointOrigin},

	awsread.Object: content, awsread.VersionedObject: content, awsread.Image: content, awsread.Record: content, awsread.DBSnapshot: content,
	awsread.IAMRole: entity, awsread.IAMUser: entity, awsread.IAMGroup: entity,
	awsread.AttachedPolicy: {Deliberate: true}, awsread.InlinePolicy: {Deliberate: true},
	awsread.AccessKey: {Deliberate: true}, awsread.Credential: {Deliberate: true},
	awsread.ECSCluster: {Nested: true, Passive: true},
	// Many services make a group in the VPC, and most leave no mark on it.
	awsread.SecurityGroup: {Origin: func(awsread.Holder) model.Origin { return model.Managed }},
}

var (
	content = model.Sort{Data: true, Deliberate: true}
	// entity holds a policy through an attachment, which goes when the entity does.
	entity = model.Sort{Nested: true, Passive: true, Deliberate: true}
)

// managedOr looks for a key that names something other than the holder itself, which a tag of its manager gave.
func managedOr(otherwise model.Origin) func(awsread.Holder) model.Origin {
	own := []string{"eni-", "i-", "vpce-", awsread.FleetKey}
	isManager := func(key string) bool {
		return !slices.ContainsFunc(own, func(prefix string) bool { return strings.HasPrefix(key, prefix) })
	}
	return func(holder awsread.Holder) model.Origin {
		if holder.Grip == awsread.Untraced || slices.ContainsFunc(holder.Keys, isManager) {
			return model.Managed
		}
		return otherwise
	}
}

// endpointOrigin relies on the note that an endpoint has unless AWS said that no service manages it.
func endpointOrigin(holder awsread.Holder) model.Origin {
	if holder.Note != "" {
		return model.Managed
	}
	return managedOr(model.Plain)(holder)
}
