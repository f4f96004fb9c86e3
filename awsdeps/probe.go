package awsdeps

import (
	"context"

	"replaceguard/internal/awsterms"
	"replaceguard/internal/parallel"
)

// probe asks AWS about some unique keys of one type. It returns the objects that have those keys or keys that overlap them,
// and may return others too. It sets Err on each question that AWS did not answer.
type probe func(ctx context.Context, c *Client, questions []*awsterms.Question) []awsterms.Object

// probes has each probe under the name that the declaration of a unique key gives.
var probes = map[string]probe{
	"buckets":                     probeBuckets,
	"DB cluster parameter groups": probeNames(DBClusterParameterGroupNames),
	"DB parameter groups":         probeNames(DBParameterGroupNames),
	"DB subnet groups":            probeNames(DBSubnetGroupNames),
	"forwarding":                  probeForwarding,
	"instance profiles":           probeInstanceProfiles,
	"listener rules":              probeListenerRules,
	"listeners":                   probeListeners,
	"log groups":                  probeLogGroups,
	"permissions":                 probePermissions,
	"policies":                    probePolicies,
	"records":                     probeRecords,
	"repositories":                probeRepositories,
	"roles":                       probeRoles,
	"routes":                      probeRoutes,
	"secrets":                     probeSecrets,
	"security groups":             probeInVPCs(SecurityGroupNames),
	"subnet ranges":               probeInVPCs(SubnetRanges),
	"target groups":               probeNames(TargetGroupNames),
}

// Probe asks AWS what already has some unique keys, such as the names of new log groups. It serves the pack's own conflict
// checks, and the name is one that their declarations give.
func (c *Client) Probe(ctx context.Context, name string, questions []*awsterms.Question) []awsterms.Object {
	objects := probes[name](ctx, c, questions)
	for _, q := range questions {
		q.NeedsNewerIAMPolicy = q.NeedsNewerIAMPolicy || needsNewerIAMPolicy(q.Err)
	}
	return objects
}

// failAll gives every question the same error, which may be nil.
func failAll(questions []*awsterms.Question, err error) {
	for _, q := range questions {
		q.Err = err
	}
}

// answerByName looks up the last part of each key in a listing. What a failed listing did show still counts.
func answerByName(questions []*awsterms.Question, listed map[string]awsterms.Object, err error) (objects []awsterms.Object) {
	for _, q := range questions {
		object, found := listed[q.Name()]
		if !found {
			q.Err = err
			continue
		}
		object.Parts = q.Parts
		objects = append(objects, object)
	}
	return objects
}

// askEach makes one call for each question. It suits a service that has high rate limits and no batch call.
func askEach(questions []*awsterms.Question, ask func(name string) (*awsterms.Object, error)) []awsterms.Object {
	var objects collector[awsterms.Object]
	parallel.Each(wideFanOut, questions, func(q *awsterms.Question) {
		object, err := ask(q.Name())
		q.Err = ignoreNotFound(err)
		if object != nil {
			object.Parts = q.Parts
			objects.add(*object)
		}
	})
	return objects.items
}

// containersOf returns the distinct first parts of the keys, such as the VPCs of some subnets.
func containersOf(questions []*awsterms.Question) []string {
	var containers []string
	for _, q := range questions {
		containers = append(containers, q.Parts[0])
	}
	return distinct(containers)
}

// askEachContainer groups the questions by the first part of their keys, and asks once for each group.
func askEachContainer(questions []*awsterms.Question, ask func(container string, inside []*awsterms.Question) []awsterms.Object) []awsterms.Object {
	groups := map[string][]*awsterms.Question{}
	for _, q := range questions {
		groups[q.Parts[0]] = append(groups[q.Parts[0]], q)
	}
	var objects collector[awsterms.Object]
	parallel.Each(fanOut, containersOf(questions), func(container string) { objects.add(ask(container, groups[container])...) })
	return objects.items
}
