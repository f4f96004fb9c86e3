package fakeaws

import (
	"cmp"
	"net/url"
	"slices"
)

var s3Service = &service{
	name:        "s3",
	sdkID:       "S3",
	endpointKey: "s3",
	protocol:    s3Protocol,
	global:      true,
	readPath:    readS3Path,
	handlers: map[string]handler{
		"GetBucketVersioning": (*World).getVersioning,
		"ListBucketVersions":  (*World).listVersions,
	},
}

var objectPages = pageLimits{"max-keys", 1, 1000, 1000}

// Bucket is an S3 bucket. If Region is set, a call to any other region is redirected.
type Bucket struct {
	Region    string
	Versioned bool
	Objects   []Object
}

// Object is a version of an object, or a delete marker. Without a Version it is older than the bucket's versioning.
type Object struct {
	Key, Version string
	Marker       bool
	Size         int
}

// AddBucket returns the bucket of that name, which it adds if need be.
func (w *World) AddBucket(name string) *Bucket { return entry(&w.Buckets, name) }

func (w *World) bucket(r *request) *Bucket {
	bucket := w.Buckets[r.Params.Get("Bucket")]
	switch {
	case bucket == nil:
		r.fail("NoSuchBucket")
	case !unsetOr(bucket.Region, r.Region):
		r.redirect = bucket.Region
		r.fail("PermanentRedirect")
	}
	return cmp.Or(bucket, &Bucket{})
}

func (w *World) listVersions(r *request) string {
	page, token := paged(r, objectPages, w.bucket(r).Objects, nil)
	entries := mapped(page, func(o Object) string {
		name := "Version"
		if o.Marker {
			name = "DeleteMarker"
		}
		hasMarker := slices.Contains(page, Object{Key: o.Key, Version: "marker", Marker: true})
		return element(name,
			text("Key", url.QueryEscape(o.Key)),
			text("VersionId", cmp.Or(o.Version, "null")),
			choose(o.Marker, "", number("Size", o.Size)),
			flag("IsLatest", o.Marker || !hasMarker))
	})
	entries = append(entries, text("EncodingType", "url"), flag("IsTruncated", token != ""), text("NextKeyMarker", token))
	return element("ListVersionsResult", entries...)
}

func (w *World) getVersioning(r *request) string {
	if !w.bucket(r).Versioned {
		return element("VersioningConfiguration")
	}
	return element("VersioningConfiguration", text("Status", "Enabled"))
}

// readS3Path reads /BUCKET?versions and /BUCKET?versioning.
func readS3Path(r *request, path []string) {
	switch {
	case len(path) != 1:
		return
	case r.Params.Has("versions"):
		r.operation = "ListBucketVersions"
	case r.Params.Has("versioning"):
		r.operation = "GetBucketVersioning"
	}
	r.Params.Set("Bucket", path[0])
}
