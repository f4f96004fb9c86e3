// Package kinds declares all that is particular to a type of resource, with one file for each service.
package kinds

import (
	"slices"
	"sync"

	"replaceguard/awsdeps"
	"replaceguard/internal/awsterms"
	"replaceguard/internal/model"
	"replaceguard/internal/props"
	"replaceguard/plan"
)

// types lists every declaration. The kinds appear in the reference in this order.
func types() []*model.Type {
	return slices.Concat(
		securityGroupTypes, loadBalancingTypes, certificateTypes, networkTypes, rdsTypes,
		databaseTypes, vpcTypes, iamTypes, s3Types, ecrTypes, route53Types, dynamoDBTypes, elastiCacheTypes, batchTypes, eventBridgeTypes,
		computeTypes, ecsTypes, eksTypes, lambdaTypes, dataStoreTypes, controllerTypes, nativeTypes,
	)
}

// Catalog returns the declarations, indexed.
var Catalog = sync.OnceValue(func() *model.Catalog {
	for _, t := range types() {
		if t.Names == nil {
			t.Names = usualNames
		}
		if t.Delete != nil {
			t.Delete.Kind.Lookup = awsdeps.LookupFor(t.Delete.Kind.Noun)
		}
	}
	return model.NewCatalog(types(), uniqueKeys(), holderBehaviors, undeclared)
})

var usualNames = []string{"identifier", "clusterIdentifier", "name", "domainName"}

// pulumiDescription is what pulumi-aws puts in a description that the program leaves out.
const pulumiDescription = "Managed by Pulumi"

// region is the input that pulumi-aws 7 adds to every resource, and fills in on the first update after an upgrade.
var region = plan.Property{Name: "region", Ignored: func(old *plan.Record, inputs props.Value) bool {
	return inputs.Get("region").Text() == model.LocationOf(old).Region
}}

func withTags(properties ...string) []string {
	return slices.Concat(properties, []string{"tags", "tagsAll", "region"})
}

func replacing(names ...string) []plan.Property {
	var properties []plan.Property
	for _, name := range names {
		properties = append(properties, plan.Property{Name: name})
	}
	return properties
}

// optionalNumber replaces also when it is taken out of the program.
func optionalNumber(name string) plan.Property {
	return plan.Property{Name: name, Default: "0", Ignored: func(old *plan.Record, inputs props.Value) bool {
		return inputs.Get(name).Absent() && old.Inputs().Get(name).Absent()
	}}
}

func replacedBy(names ...string) *plan.Traits { return &plan.Traits{Replacing: replacing(names...)} }

// namedAndReplacedBy is for a type whose `name` is generated, and that deletes first when the program chose it.
func namedAndReplacedBy(names ...string) *plan.Traits {
	return &plan.Traits{Named: true, Replacing: replacing(append([]string{"name"}, names...)...)}
}

// namedTraits is for a type of a kind whose name is generated, with what is known not to replace it.
func namedTraits(inPlace []string, properties ...plan.Property) *plan.Traits {
	return &plan.Traits{Named: true, Replacing: properties, InPlace: inPlace}
}

// renamedInPlace is a generated name whose change replaces nothing. A chosen one still makes a replacement delete first.
func renamedInPlace(name string) plan.Property {
	return plan.Property{Name: name, OnlyWhenKnown: true, Ignored: func(*plan.Record, props.Value) bool { return true }}
}

// protectedBy is deletion protection, which AWS enforces whatever the state says.
func protectedBy(property, errorCode string) *model.Lock {
	return &model.Lock{
		HolderType: awsterms.DeletionProtection, Properties: []string{property}, State: "enabled", Error: errorCode, Unlock: "`" + property + ": false`",
		InState: func(old *plan.Record) plan.Answer {
			switch value := old.Property(property); {
			case value.True():
				return plan.Yes
			case value.Sealed():
				return plan.Maybe
			}
			return plan.No
		},
	}
}

// holds is a reference with nothing unusual about it.
func holds(kind *model.Kind, as awsdeps.HolderType, properties ...string) model.Reference {
	return model.Reference{To: kind, As: as, Properties: properties}
}

func namesOnly(r model.Reference) model.Reference { r.NamesOnly = true; return r }

func mayBeEmpty(r model.Reference) model.Reference { r.MayBeEmpty = true; return r }

func inAnyForm(r model.Reference) model.Reference { r.AnyForm = true; return r }

func holdsWhenIdle(r model.Reference) model.Reference { r.HoldsWhenIdle = true; return r }

func sendsOnlyChanges(r model.Reference) model.Reference { r.SendsOnlyChanges = true; return r }

func slowToRelease(why string, r model.Reference) model.Reference { r.Slow = why; return r }

type keysFunc = func(id string, property func(string) props.Value) []string

// keysWithOutputs adds the outputs that name a thing which the resource controls under another id than its own.
func keysWithOutputs(outputs ...string) keysFunc {
	return func(id string, property func(string) props.Value) []string {
		all := []string{id, property("arn").Text()}
		for _, output := range outputs {
			all = append(all, property(output).Texts()...)
		}
		return all
	}
}

// keyWithPrefix is for a thing that has only a name, which is its resource's id.
func keyWithPrefix(prefix string) keysFunc {
	return func(id string, _ func(string) props.Value) []string { return []string{prefix + id} }
}

func controlsOwn(sorts ...awsdeps.HolderType) model.Control {
	return model.Control{Scope: model.ControlsOwnParts, HolderTypes: sorts}
}
