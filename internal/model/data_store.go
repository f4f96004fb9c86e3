package model

import (
	"cmp"
	"fmt"
	"slices"

	"replaceguard/internal/awsterms"
	"replaceguard/internal/props"
	"replaceguard/plan"
)

// Properties reads the properties of one resource by name, either from the state or as the program now sets them.
type Properties func(name string) props.Value

// Object returns some of the properties as one value.
func (get Properties) Object(names ...string) (object props.Value) {
	for _, name := range names {
		if value := get(name); !value.Absent() {
			object = object.With(name, value)
		}
	}
	return object
}

// DataStore declares what is lost when a resource of one type is deleted, and what keeps that from happening.
// "Data" includes what cannot be made again, such as a KMS key or an Elastic IP address.
//
// Pulumi deletes a resource with the settings in the state, so every function here is given the old properties unless
// its comment says otherwise.
type DataStore struct {
	Tokens []string
	// Noun is what messages call the resource. The setting `skipKinds` takes the same text.
	Noun string
	// Name is the input that gives the resource a name which no second one can have. It is empty if there is none.
	Name string
	// ShownAs is the property that a message prints after the logical name. The default is Name, or else the id.
	ShownAs string

	// Contents completes "Lost:", as in "all its databases".
	Contents string
	// Size, if set, returns the size that the state shows, such as "100 GB allocated".
	Size func(Properties) string
	// AlsoLoses, if set, returns what else goes with the resource, such as "its automated backups", or "".
	AlsoLoses func(Properties) string
	// NewOne is the sentence about the replacement. The default is "The new one starts empty."
	NewOne string
	// Identity is set when even an empty resource has something that a second one of the same name lacks.
	Identity *Identity

	// Inventory names the function in awsdeps that asks AWS what the resource contains. It is empty if AWS has no call
	// that tells without reading the data.
	Inventory string
	// Item and Items name one and several of the things that the inventory counts.
	Item, Items string
	// DeclaredBy has the types whose resources each declare an item, such as an S3 object, by token. The function returns
	// the keys of that item. The program can write such an item again, so it is not counted as lost.
	DeclaredBy map[string]func(old *plan.Record) []string
	// NameIsWorldwide is set when AWS tells every account whether the resource exists, as S3 does.
	NameIsWorldwide bool

	// Matters is set for a type that is usually meant to be thrown away, such as a cache.
	Matters *Signs
	// LosesNothing, if set, reports that the resource has no data of its own, as a scratch file system has none.
	LosesNothing func(Properties) bool
	// IsReplica, if set, reports that the state shows a copy of another resource. Someone may have promoted the replica
	// since, so an answer from AWS counts for more.
	IsReplica func(Properties) bool

	// Force is the input without which AWS refuses to delete a resource that has data, such as `forceDestroy`.
	Force string
	// Protection is the input that turns on deletion protection.
	Protection string
	// MayRefuse is a switch that makes the delete fail under some versions of the provider, while others turn it off
	// themselves. So no verdict depends on it, but the plan of a destroy turns it off.
	MayRefuse string
	// SkipDelete is the input that makes the provider leave the resource in AWS, such as `skipDestroy`.
	SkipDelete string
	// ProviderRefuses, if set, reports that the provider fails before the delete, as when a final snapshot has no name.
	ProviderRefuses func(Properties) bool
	// Copies are what a delete can leave behind to restore the data from.
	Copies []Copy
	// IsKey is set for a key that encrypts other data stores. A key stops working as soon as its delete is scheduled,
	// so the waiting period is no safeguard.
	IsKey bool
	// Holds lists the types of no kind that AWS does not delete while this resource uses them, such as the database of a
	// Timestream table. They must be retained with it.
	Holds []string
	// Settings are the types whose resources configure this one, such as a bucket's public access block.
	Settings []Setting

	// Edits find the changes in place that destroy data, such as a shorter retention.
	Edits []EditCheck
	// KeepWhenDropped lists the inputs that keep their value in AWS when the program stops setting them.
	KeepWhenDropped []string

	// MustAgree lists inputs that the provider checks against each other, as a table's `hashKey` must be among its
	// `attributes`. If `ignoreChanges` has one of them, it needs all that have changed.
	MustAgree []string
	// StartsFrom lists the inputs that fill a new resource, such as `snapshotIdentifier`.
	StartsFrom []string
	// Restore is set when a second resource with other settings can be made from a snapshot.
	Restore *Restore
	// CopyStep tells people how to get the data into a second resource, as in "copy its items to the new one".
	// It is empty if that cannot be done, as with a user pool's passwords.
	CopyStep string
}

// Identity is what AWS gives a resource when it is created, such as a hosted zone's name servers.
type Identity struct {
	// What completes "Lost:".
	What string
	// IsLost reports whether the resource that takes over, whose inputs are in next, needs the identity and gets another.
	IsLost func(old, next Properties) bool
}

// Signs show that the data of a resource matters to its owner. The `protect` option and deletion protection always do.
type Signs struct {
	// InState reports a sign in the old resource, such as a cache that takes daily snapshots.
	InState func(old *plan.Record) bool
	// LeastBytes, if set, returns the size from which the data matters, or zero if the size shows nothing.
	LeastBytes func(Properties) int64
	// Description completes "Only if" in docs/data.md.
	Description string
}

// Copy is a copy of the data that a delete can leave behind, such as a final snapshot.
type Copy struct {
	// Noun is printed as in "let the delete leave a final snapshot".
	Noun string
	// Without is the sentence for a delete that leaves no copy. The default is as in "No final snapshot is taken."
	Without string
	// Inputs are those that decide whether there is a copy.
	Inputs []string
	// IsLeft reports whether a delete leaves the copy. It answers Maybe if a value is encrypted or unknown.
	IsLeft func(Properties) plan.Answer
	// Describe completes "Survives:".
	Describe func(Properties) string
	// Enable is the setting that a fix prints after "first deploy". It is empty if no fix offers this copy.
	Enable string
	// KeepsName is set when no new resource can have the old one's name while the copy lasts, as with a deleted secret.
	KeepsName bool
	// Lasts is set when the copy stays until someone deletes it, as a final snapshot does. A recovery window ends by itself.
	Lasts bool
	// NamedBy is the input that asks for a lasting copy by giving it a name. SkippedBy, if set, is the switch that must
	// be off as well.
	NamedBy, SkippedBy string
	// Impossible, if set, reports that AWS cannot make the copy of this resource, as with a snapshot of a read replica.
	Impossible func(Properties) bool
}

// IsPossible reports whether AWS can make the copy of a resource.
func (c Copy) IsPossible(get Properties) bool { return c.Impossible == nil || !c.Impossible(get) }

// Setting is a type whose resources configure a data store.
type Setting struct {
	Tokens []string
	// Of is the input that has the data store's id.
	Of string
	// Guard is set when the data is exposed without the setting. It is the setting's noun, such as "public access block".
	Guard string
	// SkipDelete is the input that makes the provider leave the setting in AWS.
	SkipDelete string
	Edits      []EditCheck
}

// EditCheck compares a resource before and after an update in place. It returns nil if the change does no harm.
type EditCheck func(before, after Properties) *Edit

// Edit is a change in place that destroys data, or makes a later loss possible.
type Edit struct {
	// Input is what the program has changed.
	Input string
	// Change is followed by the resource's label, as in "Lowering `retentionInDays` from 365 to 7 on".
	Change string
	// Effect ends that sentence, as in "deletes the older events".
	Effect string
}

// Restore says how to make a second resource from a snapshot of the first.
type Restore struct {
	// Input takes the snapshot.
	Input string
	// CanChange lists the replacing inputs in which the second resource may differ, apart from the next two.
	CanChange []string
	// Encrypted is the input that turns encryption on, and Key the one that chooses the KMS key.
	Encrypted, Key string
	// EncryptsByCopy is set when only a copy of the snapshot can have another key, as for an RDS instance.
	EncryptsByCopy bool
}

// IsOn reads a switch. Cognito spells its deletion protection "ACTIVE".
func IsOn(value props.Value) plan.Answer {
	switch {
	case value.True(), value.Text() == "ACTIVE":
		return plan.Yes
	case value.Sealed(), value.Unknown():
		return plan.Maybe
	}
	return plan.No
}

// TurnedOff returns the value that turns a switch off, in the spelling of its present value.
func TurnedOff(value props.Value) props.Value {
	if value.Text() == "ACTIVE" {
		return props.String("INACTIVE")
	}
	return props.Bool(false)
}

// Stored is a resource of a data store.
type Stored struct {
	Resource
	Store *DataStore
}

// StoredOf pairs a change with the declaration of its data store. Store is nil if the type is none.
func (s Stack) StoredOf(change *plan.Change) Stored {
	return Stored{s.Of(change), s.Catalog.DataStore(change.Type)}
}

// IsExtraType reports whether only the setting `extraTypes` says that the resource holds data.
func (s Stored) IsExtraType() bool { return s.Store == extraStore }

// StoreNoun returns what messages call the resource, whether or not it holds data.
func (s Stored) StoreNoun() string {
	if s.Store == nil {
		return s.Noun()
	}
	return s.Store.Noun
}

// Label names the resource as the AWS console does, as in `RDS instance "db" (orders-db)`. It prints no id for a type
// that only `extraTypes` lists, because such an id can be the data itself, as a RandomString's is.
func (s Stored) Label() string {
	if s.Store == nil {
		return s.Noun() + " " + s.Quoted()
	}
	label := s.Store.Noun + " " + s.Quoted()
	shownAs := cmp.Or(s.Store.ShownAs, s.Store.Name)
	switch {
	case s.Old == nil || s.IsExtraType():
		return label
	case shownAs != "" && s.Old.Property(shownAs).Display() != "":
		return fmt.Sprintf("%s (%s)", label, s.Old.Property(shownAs).Display())
	}
	return fmt.Sprintf("%s (%s)", label, s.Old.ID)
}

// HasSecretName reports whether the name is a secret. Names that come from it, such as a snapshot's, are then not shown.
func (s Stored) HasSecretName() bool {
	isSecret := func(property string) bool { return s.Old.Property(property).Secret() }
	return slices.ContainsFunc([]string{s.Store.Name, s.Store.ShownAs}, isSecret)
}

// IsRetained reports whether the old resource stays in AWS when it leaves the state.
func (s Stored) IsRetained() bool {
	return s.StaysInAWS() || s.Store != nil && s.Old.Property(s.Store.SkipDelete).True()
}

// Contents is a data store's resource with what AWS says is in it.
type Contents struct {
	Stored
	// Inventory is the zero value if the data store has none, or if NoAnswer is set.
	Inventory awsterms.Inventory
	// NoAnswer says why AWS did not tell what the resource contains, and NoBackups why it did not list the backups.
	NoAnswer, NoBackups string
}
