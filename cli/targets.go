package cli

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws/arn"

	"replaceguard/awsdeps"
	"replaceguard/internal/kinds"
	"replaceguard/internal/model"
	"replaceguard/internal/results"
)

const (
	notAnID = "%q is not an EC2 id (sg-, subnet-, vpc- or igw-, then 8 or 17 hex digits), " +
		"nor the ARN of a kind that `holders --help` lists"
	// mostCandidates limits the groups that an error lists for an ambiguous name. Every VPC has a group called "default".
	mostCandidates = 20
)

// mistypedID matches an argument that looks like a broken id, ARN or address, and so is not looked up as a group's name.
var mistypedID = regexp.MustCompile(`^$|^arn:|^sg-[0-9a-f*]*$|^[\d.]+:\d+$|\p{C}`)

// findTargets returns the resources that the arguments stand for, each once.
func findTargets(ctx context.Context, args []string, settings awsdeps.Settings) (resources []*resourceUsage, _ error) {
	var names []string
	for _, arg := range args {
		arg = strings.TrimSpace(arg)
		if kindOf(arg) != nil {
			continue
		}
		if mistypedID.MatchString(arg) {
			return nil, fmt.Errorf(notAnID, arg)
		}
		names = append(names, arg)
	}
	groups, err := groupsNamed(ctx, settings, names)
	if err != nil {
		return nil, err
	}
	for _, arg := range args {
		arg = strings.TrimSpace(arg)
		id := cmp.Or(groups[arg].ID, arg)
		kind := kindOf(id)
		if kind == nil {
			return nil, fmt.Errorf(notAnID, id)
		}
		if slices.ContainsFunc(resources, func(r *resourceUsage) bool { return r.ID == id }) {
			continue
		}
		// An id that is not an ARN leaves the region and the account empty.
		parsed, _ := arn.Parse(id)
		resources = append(resources, &resourceUsage{
			ID:         id,
			Name:       groups[arg].Claim,
			Kind:       kind.Noun,
			Region:     cmp.Or(parsed.Region, settings.Region),
			Holders:    []results.Holder{},
			NotChecked: []string{},
			kind:       kind,
			lookupID:   kind.IDPattern.FindStringSubmatch(id)[1],
			account:    parsed.AccountID,
		})
	}
	return resources, nil
}

func kindOf(id string) *model.Kind {
	for _, kind := range kinds.Catalog().Kinds() {
		if kind.IDPattern.MatchString(id) {
			return kind
		}
	}
	return nil
}

// groupsNamed returns the security group for each name. It fails unless exactly one group has the name.
func groupsNamed(ctx context.Context, settings awsdeps.Settings, names []string) (map[string]awsdeps.Occupant, error) {
	named := map[string]awsdeps.Occupant{}
	if len(names) == 0 {
		return named, nil
	}
	var matches map[string][]awsdeps.Occupant
	client, err := awsdeps.Connect(ctx, settings, awsdeps.Options{})
	if err == nil {
		matches, err = client.SecurityGroupsNamed(ctx, names)
	}
	if err != nil {
		cause := asFlags.Replace(awsdeps.Explain(err))
		return nil, fmt.Errorf("%q could not be looked up as a security group's name: %s", names[0], cause)
	}
	for _, name := range names {
		candidates := matches[name]
		switch len(candidates) {
		case 0:
			return nil, fmt.Errorf(notAnID+", nor the name of a security group in %s", name, client.Region)
		case 1:
			named[name] = candidates[0]
		default:
			return nil, fmt.Errorf("%q could be any of %d security groups, so give its id: %s",
				name, len(candidates), listGroups(candidates))
		}
	}
	return named, nil
}

func listGroups(groups []awsdeps.Occupant) string {
	var entries []string
	for _, group := range groups[:min(len(groups), mostCandidates)] {
		entries = append(entries, fmt.Sprintf("%s (%s in %s)", group.ID, group.Claim, group.Scope))
	}
	if more := len(groups) - mostCandidates; more > 0 {
		entries = append(entries, fmt.Sprintf("and %d more", more))
	}
	return strings.Join(entries, ", ")
}
