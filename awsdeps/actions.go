package awsdeps

import "slices"

// Action is an IAM action, such as "ec2:DescribeSubnets".
type Action string

var (
	// actions has every action that the package declares.
	actions []Action
	// addedActions has the actions that the IAM policy of release 0.1.0 does not allow.
	addedActions []Action
)

// originalAction declares an action that the IAM policy of release 0.1.0 allows. That list is closed.
func originalAction(action Action) Action {
	actions = append(actions, action)
	return action
}

// addedAction declares an action that the IAM policy of release 0.1.0 does not allow, as every new action is. Users
// who still have that policy are denied the action, and Gap.NeedsNewerIAMPolicy lets the pack avoid blocking them for
// it.
func addedAction(action Action) Action {
	addedActions = append(addedActions, action)
	return originalAction(action)
}

// Actions returns every IAM action that a lookup can call, sorted.
func Actions() []Action { return slices.Sorted(slices.Values(actions)) }
