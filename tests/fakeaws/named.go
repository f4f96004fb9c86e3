package fakeaws

import "strings"

// These services each keep one thing by name, and answer one call about it.

// AddRepository returns the tags of a repository's images, which it adds if need be.
func (w *World) AddRepository(name string) *[]string { return entry(&w.Repositories, name) }

// AddRule returns the ids of an EventBridge rule's targets. A rule on another bus than the default is "bus/name".
func (w *World) AddRule(id string) *[]string { return entry(&w.Rules, id) }

// AddTable adds a DynamoDB table.
func (w *World) AddTable(name string, protected bool) { *entry(&w.Tables, name) = protected }

// Archived begins the tag of an image that is in the archive.
const Archived = "archived-"

func (w *World) listImages(r *request) string {
	tags := w.Repositories[r.Params.Get("repositoryName")]
	if tags == nil {
		return r.fail("RepositoryNotFoundException")
	}
	page, token := paged(r, imagePages, *tags, func(tag *string) bool {
		return strings.HasPrefix(*tag, Archived) == strings.Contains(r.Params.Get("filter"), "ARCHIVED")
	})
	return jsonPage("imageIds", "nextToken", token, mapped(page, func(tag string) map[string]string {
		return map[string]string{"imageTag": tag, "imageDigest": "sha256:" + tag}
	}))
}

func (w *World) listTargets(r *request) string {
	targets := w.Rules[strings.TrimPrefix(r.Params.Get("EventBusName")+"/"+r.Params.Get("Rule"), "/")]
	if targets == nil {
		return r.fail("ResourceNotFoundException")
	}
	page, token := paged(r, targetPages, *targets, nil)
	return jsonPage("Targets", "NextToken", token, mapped(page, func(id string) map[string]string {
		return map[string]string{"Id": id, "Arn": w.arn("sqs", id)}
	}))
}

func (w *World) describeTable(r *request) string {
	name := r.Params.Get("TableName")
	if w.Tables[name] == nil {
		return r.fail("ResourceNotFoundException")
	}
	return `{"Table":{"TableArn":` + toJSON(w.arn("dynamodb", "table/"+name)) + `,"DeletionProtectionEnabled":` + toJSON(*w.Tables[name]) + "}}"
}
