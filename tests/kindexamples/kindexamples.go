// Package kindexamples has one example of each kind, for the tests and the benchmark that cover every kind.
//
// The example of a hosted zone, in route53.go, says that a program declares a zone with `name: main`, that
// `name: next` replaces it, and that a record with `zoneId: $held` holds it. It also says how to put a zone and a
// record into the fake AWS. With that, tests/protocol runs its conformance suite on hosted zones, awsdeps fails each
// call of their lookup in turn, cli asks `replaceguard holders` about one, and tests/bench adds some to its teardown.
//
// The files are named like those of internal/kinds. The package imports neither that one nor awsdeps, so that the
// internal tests of awsdeps can use it.
package kindexamples

import (
	"cmp"
	"os"
	"slices"

	"replaceguard/internal/props/propstest"
	"replaceguard/tests/fakeaws"
)

// All returns the example of every kind.
func All() []Example {
	return slices.Concat(
		batchExamples,
		certificateExamples,
		computeExamples,
		databaseExamples,
		dynamoDBExamples,
		ecrExamples,
		ecsExamples,
		elastiCacheExamples,
		eventBridgeExamples,
		iamExamples,
		loadBalancingExamples,
		networkExamples,
		rdsExamples,
		route53Examples,
		s3Examples,
		securityGroupExamples,
		vpcExamples,
	)
}

// For returns the example of the kind with that noun, such as "S3 bucket". It panics if the kind has none.
func For(noun string) Example {
	for _, example := range All() {
		if example.Noun == noun {
			return example
		}
	}
	panic(missing(noun))
}

func missing(noun string) string {
	return "the kind \"" + noun + "\" has no example: add an Example to the file of its service in tests/kindexamples, " +
		"and list a new file's examples in All"
}

// Example is a resource of one kind, and one holder that keeps the resource from being deleted.
//
// Its texts may use these variables:
//
//	$name      the name that the test gives the resource in AWS, such as "main"
//	$held      the resource's id
//	$support   the id of the Support resource
//	$holder    the holder's name in the program (in HolderName only)
//	$holderID  the holder's id (in HolderName only)
type Example struct {
	// Noun is the kind's noun in internal/kinds.
	Noun     string
	Resource Declaration
	// ReplacedBy is a change of inputs that replaces the resource. If it renames the resource, the new name is "next".
	ReplacedBy string
	// IDs are the forms in which `replaceguard holders` accepts the resource. The default is its id alone.
	IDs []string

	Holder Declaration
	// HolderName is the name by which the lookup reports the holder. The default is $holder.
	HolderName string
	// Support is a third resource that the holder needs, as a listener needs a load balancer. Most holders need none.
	Support *Declaration
	// HolderCannotMove is set when no update in place points the holder at another resource. A record is replaced
	// when its zone changes, for example, and a public address never refers to its internet gateway.
	HolderCannotMove bool
	// HolderIsNoResource is set when no program can declare the holder, such as an image in an ECR repository.
	HolderIsNoResource bool
	// ErrorCode is the error with which AWS refuses the delete for this holder, if that is not the kind's usual error.
	ErrorCode string

	// EveryHolder is optional. It is needed when Holder alone does not make the lookup call all of its IAM actions.
	EveryHolder *EveryHolder
	// AddForBenchmark is set when the benchmark needs something other than what Add gives it. It returns the id.
	AddForBenchmark func(w *fakeaws.World, name string) string
}

// Declaration is a resource as a program declares it.
type Declaration struct {
	Type *Type
	// Inputs are written as the inside of a YAML map.
	Inputs string
}

// EveryHolder is a second resource of the kind, with a holder of each type that the kind's lookup can find.
type EveryHolder struct {
	// Add puts the resource and its holders into the fake AWS, and returns the id to look up.
	// The tests add those of all kinds to one world, so Add picks names that no other example uses.
	Add func(w *fakeaws.World) string
	// Want is what the lookup reports, in the form that `summaries` gives it in the tests of awsdeps.
	Want []string
}

// Variables are the values of the variables in an Example's texts, by name.
type Variables map[string]string

// Expand replaces the variables in a text.
func (v Variables) Expand(text string) string {
	return os.Expand(text, func(name string) string {
		value, known := v[name]
		if !known {
			panic("$" + name + " has no value in " + text)
		}
		return value
	})
}

// Add puts the resource into the fake AWS with no holder, and returns its id.
func (e Example) Add(w *fakeaws.World, name string) string {
	return e.Resource.deploy(w, name, Variables{"name": name})
}

// Held is a resource that AddHeld has put into the fake AWS.
type Held struct {
	ID string
	// IDs and HolderName are those of the Example, with the variables replaced.
	IDs        []string
	HolderName string
}

// AddHeld puts the resource and its holder into the fake AWS.
func (e Example) AddHeld(w *fakeaws.World, name string) Held {
	id := e.Add(w, name)
	variables := Variables{"name": name, "held": id, "holder": name + "-holder"}
	if e.Support != nil {
		variables["support"] = e.Support.deploy(w, name+"-support", variables)
	}
	variables["holderID"] = e.Holder.deploy(w, variables["holder"], variables)

	held := Held{ID: id, HolderName: variables.Expand(cmp.Or(e.HolderName, "$holder"))}
	for _, form := range e.IDs {
		held.IDs = append(held.IDs, variables.Expand(form))
	}
	if held.IDs == nil {
		held.IDs = []string{id}
	}
	return held
}

func (d Declaration) deploy(w *fakeaws.World, name string, variables Variables) (id string) {
	inputs := propstest.Value("{" + variables.Expand(d.Inputs) + "}")
	id, _ = d.Type.Deploy(w, Resource{Name: name, Inputs: inputs})
	return id
}

// arn returns an ARN in the fake's default account and region.
func arn(service, resource string) string {
	return "arn:aws:" + service + ":" + fakeaws.Region + ":" + fakeaws.Account + ":" + resource
}
