package fix

// Fixes that change the order of a replacement, or give a new resource a unique key that is free.
var (
	DropName        = proven("remove `%s` (or use `%sPrefix`)")
	DropNameOnly    = proven("remove `%s`, so that Pulumi generates one")
	DropNameShort   = proven("remove `%s` (or use a `%sPrefix` of at most %s characters)")
	ShortPrefix     = proven("replace `%s` with a `%sPrefix` of at most %s characters")
	DropDeleteFirst = proven("remove `deleteBeforeReplace` from %s")
	Autonaming      = proven("set `pulumi:autonaming` to mode `default` for %s, with no `deleteBeforeReplace` option")
	CreateFirst     = proven("since the name changes too, set `deleteBeforeReplace: false`")
	DeleteFirst     = proven("set `deleteBeforeReplace: true`, which works while nothing else uses the old one")
	DeleteFirstOn   = proven("set `deleteBeforeReplace: true` on %s")
	OtherName       = proven("give it another `%s`")
	OtherRange      = proven("choose a range that overlaps no other %s, old or new")
	Import          = proven("adopt the one that exists: add %s, with inputs that match it")
	Restore         = proven("first restore the deleted one in AWS")
	DeclareOnce     = proven("declare it only once: remove %s")
	TemporaryValues = proven("use two updates: first deploy %s each with a value for `%s` that nothing has before or after, then make this change")
	MergeInto       = proven("move the settings of %s into %s, and remove %s")
	ReplaceWith     = proven("have Pulumi create it again: on %s, set `deleteBeforeReplace: true` and list the resource %s in `replaceWith`")
	NewTargetGroup  = proven("forward to a new target group in place of %s")
)

// Fixes that avoid the delete.
var (
	Keep         = proven("keep the %s as it is: ignoreChanges: [%s]")
	KeepDeclared = proven("keep the %s in the program")
	Alias        = proven(`if %s is %s renamed, add %s`)
	AliasMoved   = proven("if %s has moved under %s, add %s")
	AliasEach    = proven("add to each its option from this list")
	MoveState    = proven("hand it to another stack: pulumi state move --dest OTHER %s")
)

// Fixes for a child whose parent leaves the program.
var (
	RemoveChild  = proven("remove %s from the program too")
	RetainParent = proven("keep %s in AWS: first deploy `retainOnDelete: true` on %s, in an update that does not delete it")
)

// InTransform follows a step that sets an option.
var InTransform = proven("since a library declares the resource, set that option in a transform that matches its type and name (%s)")

// Refresh is for an update that has already deleted something which the state still lists.
var Refresh = proven("run `pulumi up --refresh`, which creates it again if it is gone. An alias no longer helps")

// Fixes that make a holder let go.
var (
	TakeOff           = proven("first take %s off it")
	TakeOffAll        = proven("first take %s off each of them")
	DeleteOrMove      = proven("first delete or move %s")
	RemoveIndirectUse = proven("first remove the %s of %s")
	RemoveFrom        = proven("first remove %s from it")
	RemoveHolder      = proven("first remove the %s that names it")
	UseOutput         = proven("in `%s` of %s, use the output of %s")
	SetProperty       = proven("set `%s` of %s to a value without it")
	Unignore          = proven("remove `%s` from the `ignoreChanges` of %s")
	AddToTargets      = proven("include %s in the update's targets")
	ReplaceInstances  = proven("use two updates: move %s to a second, new one and replace its instances, then remove this one")
	// Likewise stands for more steps like the ones before it, so it needs no lab scenario of its own.
	Likewise = Wording{text: "do likewise for %s more"}
)

// Fixes for a resource that other stacks get from a stack output. Those stacks can only move to a resource that exists,
// so the old and the new resource must both exist for a while.
var (
	AddSecond         = proven("first leave %s as it is deployed, add a second %s beside it with another name, the new settings and %s, and use and export that one as %s")
	KeepForNow        = proven("first keep %s and %s in the program for this update, with %s exporting the new one")
	UpdateOtherStacks = proven("then update the stacks that read %s, so that the old one is free of %s")
	RemoveOld         = proven("last remove %s")
)

// Fixes for a resource that has data or is protected. A delete reads the old state, so a setting such as `forceDestroy`
// must be deployed in an earlier update.
var (
	Retain        = proven("keep it in AWS: first deploy `retainOnDelete: true` on %s, in an update that does not delete it")
	DeployFirst   = proven("first deploy %s on %s, in an update that does not delete it")
	TurnOff       = proven("first turn its %s off in AWS")
	Empty         = proven("first empty it by hand")
	DeleteByHand  = proven("first delete %s by hand")
	AcceptLoss    = proven("accept the permanent loss of %s")
	Unprotect     = proven("first run `pulumi state unprotect %s`")
	UnprotectEach = proven("first run `pulumi state unprotect` with the URN of each")
)

// Fixes for a delete that succeeds and destroys data.
var (
	AliasOneOf = proven("if one of %s is %s renamed, give that one %s")
	LeaveCopy  = proven("let the delete leave a %s: first deploy %s on %s, in an update that does not delete it")
	RetainToo  = proven("in that first update, set `retainOnDelete: true` on %s too")
	Undo       = proven("leave %s as it was")
	Protect    = proven("give %s the option `protect: true`")

	MoveData     = heading("make the change and keep its data")
	EncryptData  = heading("encrypt it with its data")
	TakeSnapshot = proven("stop writing to %s, and take a snapshot of it")
	CopySnapshot = proven("copy the snapshot, and give the copy a KMS key")
	AddBeside    = proven("leave %s as it is deployed, and add a second %s with %s")
	// CopyData has the CopyStep of a data store.
	CopyData    = proven("stop writing to the old one, and %s")
	MoveClients = proven("switch everything that uses it to the new one")
	RemoveLast  = proven("remove %s from the program. If `data-loss` blocks the removal, approve it as the block says")
)

// Fixes for the rules of a security group.
var (
	DropRule          = proven("remove the permission from %s, which repeats it")
	ListOnce          = proven("list each source of %s once")
	RevokeFirst       = proven("revoke the existing rule first")
	MoveInTwoUpdates  = proven("use two updates: take it out of %s, then add %s")
	EmptyInline       = proven("set `%s: []` on %s for this update, and drop it after")
	Rewrite           = proven("in place of %s, write %s")
	MergeSecret       = proven("merge %s into one entry that has each source once (it is secret, so not shown)")
	DropEntries       = proven("remove %s, which allows nothing")
	GroupID           = proven("in %s, give the group's id")
	OneDescription    = proven("keep the shared source in only one of %s")
	Remediate         = proven("set this policy to `remediate`, which rewrites them on every run")
	MoveInline        = proven("instead of adding %s, put it in `%s` of %s")
	IgnoreInline      = proven(`leave the list alone from now on: ignoreChanges: ["%s"] on %s`)
	IgnoreInlineLater = proven(`after this update, leave the list alone: ignoreChanges: ["%s"] on %s`)
	DropEmptyInline   = proven("remove the empty `%s` from %s")
	ZeroPorts         = proven("set `fromPort` and `toPort` to 0, or name a protocol such as `tcp`")
)

// Fixes for an edit in place that is refused.
var (
	SetTo          = proven("set `%s` to %s")
	SetAtLeast     = proven("set `%s` to at least %s")
	RefreshFirst   = proven("run the update with `--refresh`, so that the provider sends the size that AWS has")
	ChooseVersion  = proven("set `engineVersion` to a version that RDS can upgrade it to, such as %s")
	NewFamily      = proven("set `%s` to a group of %s")
	KeepAttributes = proven("in `schemas`, keep what the pool has: %s. An attribute with a new name can be added beside that")
)

// Fixes for a count that exceeds a limit. The value of each that a model.Limit names is the excess.
var (
	MakeRoomFirst  = proven("use two updates: first deploy only the change to %s, which makes room, then the rest")
	RemoveEntries  = proven("use two updates: first only take the old entries out of %s, then add the new ones")
	RaiseQuota     = proven("first have AWS raise the quota %s to at least %s, in Service Quotas")
	SplitPolicy    = proven("take at least %s out of it. A second policy can hold them")
	MoveToManaged  = proven("take at least %s out of its inline policies. A managed policy can hold them")
	ShortenTrust   = proven("take at least %s out of `assumeRolePolicy`")
	AttachFewer    = proven("attach at least %s fewer. One policy can hold the statements of several")
	MoveRules      = proven("take at least %s of those rules out. A second security group can hold them")
	FewerGroups    = proven("give it at least %s fewer. One security group can hold the rules of several")
	DeleteUnused   = proven("first delete at least %s that the account no longer needs in the region")
	ShortenSetting = proven("take at least %s out of `environment.variables`, and 7 more for each variable that stays, since AWS may count its punctuation")
)
