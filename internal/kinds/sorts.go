package kinds

import (
	"slices"
	"strings"

	"replaceguard/awsdeps"
	"replaceguard/internal/model"
)

const detachRefused = "AuthFailure when the provider tries to detach the database's interface"

var sorts = map[awsdeps.HolderType]model.Sort{
	awsdeps.APIGateway:          {Anonymous: true},
	awsdeps.AutoScalingGroup:    {Fleet: true, Origin: managedOr(model.Unmarked)},
	awsdeps.DBCluster:           {Aborts: detachRefused},
	awsdeps.DBInstance:          {Aborts: detachRefused},
	awsdeps.ECSService:          {AttachesLate: true},
	awsdeps.Instance:            {Passive: true, Origin: managedOr(model.Plain)},
	awsdeps.Interface:           {Passive: true, Bare: true, Origin: managedOr(model.Plain)},
	awsdeps.LambdaFunction:      {AttachesLate: true, Lingers: lambdaLingers},
	awsdeps.Listener:            {Nested: true},
	awsdeps.ListenerCertificate: {Nested: true},
	awsdeps.ListenerRule:        {Nested: true},
	awsdeps.LoadBalancer:        {Passive: true},
	awsdeps.SecurityGroupRule:   {Nested: true, Entry: true, Passive: true},
	awsdeps.VPCEndpoint:         {Origin: endpointOrigin},
}

// managedOr looks for a key that names something other than the holder itself, which a tag of its manager gave.
func managedOr(otherwise model.Origin) func(awsdeps.Holder) model.Origin {
	own := []string{"eni-", "i-", "vpce-", awsdeps.FleetKey}
	isManager := func(key string) bool {
		return !slices.ContainsFunc(own, func(prefix string) bool { return strings.HasPrefix(key, prefix) })
	}
	return func(holder awsdeps.Holder) model.Origin {
		if holder.Grip == awsdeps.Untraced || slices.ContainsFunc(holder.Keys, isManager) {
			return model.Managed
		}
		return otherwise
	}
}

// endpointOrigin relies on the note that an endpoint has unless AWS said that no service manages it.
func endpointOrigin(holder awsdeps.Holder) model.Origin {
	if holder.Note != "" {
		return model.Managed
	}
	return managedOr(model.Plain)(holder)
}
