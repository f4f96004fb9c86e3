package awsterms

// Read names one of the ways in which awsdeps reads AWS, such as the lookup for security groups or the inventory of
// buckets.
type Read struct {
	Purpose Purpose
	// Name is the name under which the declarations ask for the read, such as "security group" or "buckets".
	Name string
}

// Purpose says what a Read finds out.
type Purpose int

// The purposes.
const (
	// Holders is what keeps a resource from being deleted.
	Holders Purpose = iota
	// TakenKeys is whether a name or another unique key is taken.
	TakenKeys
	// Contents is how much data a resource has, and its backups.
	Contents
	// Items is what counts toward a limit.
	Items
	// Setup is the size or the version that a resource has now.
	Setup
	// QuotaValue is the account's own value of a quota. The Name is the quota's Service.
	QuotaValue
	// Managers is who manages a holder, according to its tags. The Name is empty.
	Managers
)

// ActionUse says what needs one IAM action.
type ActionUse struct {
	Action string
	// InFirstPolicy is set when the IAM policy of release 0.1.0 allows the action.
	InFirstPolicy bool
	Reads         []Read
}

// Trial asks whether some credentials may call one IAM action, and then holds the answer.
type Trial struct {
	Action string
	// Needed is set when a check of one of the stack's resources can call the action.
	Needed bool
	// Optional is set when no verdict depends on the action, which only adds detail to a message.
	Optional bool

	Result TrialResult
	// Cause explains any Result but Allowed.
	Cause string
}

// TrialResult is how a Trial ended, as the JSON of `doctor` spells it.
type TrialResult string

// The results.
const (
	Allowed TrialResult = "allowed"
	Denied  TrialResult = "denied"
	// Failed means that the call did not get through, as when the service cannot be reached.
	Failed TrialResult = "failed"
	// Undecided means that AWS gives the same answer whether or not the action is allowed. S3 says that a made-up
	// bucket does not exist, for example, before it looks at any permission.
	Undecided TrialResult = "undecided"
	// NotTried means that the provider has custom endpoints and none for the service.
	NotTried TrialResult = "not-tried"
)
