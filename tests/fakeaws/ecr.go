package fakeaws

import (
	"maps"
	"slices"
	"strings"
)

var ecrService = &service{
	name:        "ecr",
	sdkID:       "ECR",
	endpointKey: "ecr",
	protocol:    jsonProtocol,
	handlers: map[string]handler{
		"DescribeRepositories": (*World).describeRepositories,
		"ListImages":           (*World).listImages,
	},
}

var imagePages = pageLimits{"maxResults", 1, 1000, 100}

// AddRepository returns the tags of the repository's images. It adds the repository if there is none of that name.
func (w *World) AddRepository(name string) *[]string { return entry(&w.Repositories, name) }

// Archived begins the tag of an image that is in the archive.
const Archived = "archived-"

func (w *World) listImages(r *request) string {
	tags := w.Repositories[r.Params.Get("repositoryName")]
	if tags == nil {
		return r.fail("RepositoryNotFoundException")
	}
	page, token := paged(r, imagePages, *tags, func(tag *string) bool {
		filter := r.Params.Get("filter")
		isArchived := strings.HasPrefix(*tag, Archived)
		return strings.Contains(filter, "ANY") || isArchived == strings.Contains(filter, "ARCHIVED")
	})
	return jsonPage("imageIds", "nextToken", token, mapped(page, func(tag string) map[string]string {
		return map[string]string{"imageTag": tag, "imageDigest": "sha256:" + tag}
	}))
}

func (w *World) describeRepositories(r *request) string {
	page, token := paged(r, imagePages, slices.Sorted(maps.Keys(w.Repositories)), nil)
	return jsonPage("repositories", "nextToken", token, mapped(page, func(name string) map[string]string {
		return map[string]string{"repositoryName": name}
	}))
}
