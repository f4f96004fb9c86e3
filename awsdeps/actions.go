package awsdeps

import "slices"

// Action is an IAM action.
type Action string

var actions, addedActions []Action

func originalAction(action Action) Action {
	actions = append(actions, action)
	return action
}

// addedAction declares an action that the IAM policy of release 0.1.0 does not allow.
func addedAction(action Action) Action {
	addedActions = append(addedActions, action)
	return originalAction(action)
}

// Actions returns every IAM action that a lookup can call. Each is declared beside its call.
func Actions() []Action { return slices.Sorted(slices.Values(actions)) }
