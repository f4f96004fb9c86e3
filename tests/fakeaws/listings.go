package fakeaws

import (
	"maps"
	"slices"
	"strings"
)

// These calls only tell whether a name is taken.

// AddSecret adds a secret, or one that waits out its recovery window.
func (w *World) AddSecret(name string, deleted bool) { *entry(&w.Secrets, name) = deleted }

func entityNames(kind string) func(*World, *request) string {
	return func(w *World, r *request) string {
		page, token := paged(r, iamPages, slices.Sorted(maps.Keys(w.Entities)), func(key *string) bool { return strings.HasPrefix(*key, kind+"/") })
		return iamPage(token) + records(kind+"s", "member", kind+"Name", mapped(page, lastSegment))
	}
}

func (w *World) listPolicies(r *request) string {
	page, token := paged(r, iamPages, w.Policies, nil)
	return iamPage(token) + list("Policies", "member", page, func(arn string) string { return text("Arn", arn) + text("PolicyName", lastSegment(arn)) })
}

func (w *World) describeRepositories(r *request) string {
	page, token := paged(r, imagePages, slices.Sorted(maps.Keys(w.Repositories)), nil)
	return jsonPage("repositories", "nextToken", token, mapped(page, func(name string) map[string]string { return map[string]string{"repositoryName": name} }))
}

func (w *World) describeLogGroups(r *request) string {
	asked := r.Params["logGroupIdentifiers"]
	if len(asked) > logGroupPages.most {
		return r.fail("InvalidParameterException")
	}
	page, token := paged(r, logGroupPages, w.LogGroups, func(name *string) bool { return asked == nil || slices.Contains(asked, *name) })
	return jsonPage("logGroups", "nextToken", token, mapped(page, func(name string) map[string]string { return map[string]string{"logGroupName": name} }))
}

func (w *World) describeSecret(r *request) string {
	name := r.Params.Get("SecretId")
	if w.Secrets[name] == nil {
		return r.fail("ResourceNotFoundException")
	}
	deleted := map[bool]string{true: `,"DeletedDate":1700000000`}[*w.Secrets[name]]
	return `{"Name":` + toJSON(name) + `,"ARN":` + toJSON(w.arn("secretsmanager", "secret:"+name+"-AbCdEf")) + deleted + "}"
}
