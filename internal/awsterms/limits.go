package awsterms

import (
	"encoding/json"
	"fmt"
	"net/netip"
	"strings"
	"unicode"
)

// Failure says why AWS did not answer a call. The zero value means that it did answer.
type Failure struct {
	// Err has a text that is fit to show.
	Err error
	// NeedsNewerIAMPolicy is set when Err is the denial of an action that the IAM policy of release 0.1.0 does not allow.
	NeedsNewerIAMPolicy bool
}

// Item is one thing that counts toward a limit, such as a policy that is attached to a role.
type Item struct {
	// Key tells the item from the others that count toward the same limit, as an attached policy's ARN does.
	Key string
	// Size is how much the item counts: 1 for an attached policy, and the number of characters for an inline one.
	Size int
	// SizedBy is set in place of Size when only AWS knows the size. For a rule that names a prefix list it is the id of
	// that list, since the rule counts once for each entry that the list may hold.
	SizedBy string
}

// Listing asks AWS what counts toward a limit in one place, such as the policies of one role, and then holds the answer.
type Listing struct {
	// ID names the place, such as the role. It is empty for a whole region.
	ID string
	// Items is empty if the place does not exist.
	Items []Item
	Failure
}

// Quota names a limit that AWS can raise for an account.
type Quota struct {
	// Service and Code name the quota in Service Quotas, as "vpc" and "L-F678F1CE" do.
	Service, Code string
	// SummaryKey is set for a quota of IAM, and names it in the reply of GetAccountSummary. Service Quotas has IAM's
	// quotas in only one region of each partition, so the pack reads the summary instead.
	SummaryKey string
}

// PolicySize counts the characters of an IAM policy as IAM does, which leaves out white space. The provider encodes
// the document again before it sends it, so an escape such as \u0041 counts as one character. The result is 0 for text
// that is not JSON.
func PolicySize(document string) (size int) {
	var decoded map[string]any
	if json.Unmarshal([]byte(document), &decoded) != nil {
		return 0
	}
	var encoded strings.Builder
	encoder := json.NewEncoder(&encoded)
	encoder.SetEscapeHTML(false)
	if encoder.Encode(decoded) != nil {
		return 0
	}
	for _, character := range encoded.String() {
		if !unicode.IsSpace(character) {
			size++
		}
	}
	return size
}

// The address families. EC2 counts a security group's rules separately for each.
const (
	IPv4 = "IPv4"
	IPv6 = "IPv6"
)

// RuleItem returns one permission of a security group as an item, and whether it counts in an address family.
// The values are those of an awsdeps.Permission. A rule that names another group counts in both families.
func RuleItem(family, protocol string, from, to int, source string) (item Item, counts bool) {
	item.Key = fmt.Sprint(protocol, " ", from, " ", to, " ", source)
	if strings.HasPrefix(source, "pl-") {
		item.SizedBy = source
		return item, true
	}
	item.Size = 1
	cidr, err := netip.ParsePrefix(source)
	return item, err != nil || cidr.Addr().Is4() == (family == IPv4)
}
