package fakeaws

import (
	"net/url"
	"slices"
	"time"
)

// Call is one HTTP request. Each of the SDK's retries is a call of its own.
type Call struct {
	// Action is spelled as in IAM: "ec2:DescribeSubnets".
	Action string
	// Key and Region come from the signature.
	Key, Region string
	// Params holds the arguments as sent. A JSON list becomes several values.
	Params url.Values
	// Code is the error code of the reply, if it was an error.
	Code string
	// End is zero for a call that was never answered.
	Start, End time.Time
}

// Calls is a log in order of arrival.
type Calls []Call

// Of returns the calls of one action.
func (calls Calls) Of(action string) Calls {
	return slices.DeleteFunc(slices.Clone(calls), func(call Call) bool { return call.Action != action })
}

// Actions returns the distinct actions, sorted.
func (calls Calls) Actions() []string {
	var actions []string
	for _, call := range calls {
		actions = append(actions, call.Action)
	}
	slices.Sort(actions)
	return slices.Compact(actions)
}

// RoundTrips returns the longest run of answered calls in which each began after the one before had ended.
// It needs a latency well above the time that the caller takes to send a round of calls.
func (calls Calls) RoundTrips() (trips int) {
	var last time.Time
	for _, call := range slices.SortedFunc(slices.Values(calls), func(a, b Call) int { return a.End.Compare(b.End) }) {
		if !call.End.IsZero() && !call.Start.Before(last) {
			trips, last = trips+1, call.End
		}
	}
	return trips
}
