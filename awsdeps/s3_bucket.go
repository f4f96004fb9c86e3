package awsdeps

import (
	"context"
	"errors"
	"net/url"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/s3"
	s3types "github.com/aws/aws-sdk-go-v2/service/s3/types"
	smithyhttp "github.com/aws/smithy-go/transport/http"

	"replaceguard/internal/awsterms"
)

type s3API struct {
	GetBucketVersioning operation[s3.GetBucketVersioningInput, s3.GetBucketVersioningOutput, s3.Options]
	ListObjectVersions  operation[s3.ListObjectVersionsInput, s3.ListObjectVersionsOutput, s3.Options]
}

func newS3API(config aws.Config, settings Settings) s3API {
	client := s3.NewFromConfig(config, func(o *s3.Options) {
		settings.setEndpoint(&o.BaseEndpoint, &o.EndpointOptions.UseFIPSEndpoint, "s3api", "s3")
		o.UsePathStyle = settings.S3UsePathStyle
	})
	return s3API{client.GetBucketVersioning, client.ListObjectVersions}
}

var (
	listVersions  = addedAction("s3:ListBucketVersions")
	getVersioning = addedAction("s3:GetBucketVersioning")
)

// The first page is small, because one unexpected object is enough to block the delete.
const firstObjectPageSize, objectPageSize = 20, 1000

// bucketHolders is the Lookup for bucket names. It lists object versions and delete markers, and reads no object.
func bucketHolders(ctx context.Context, c *Client, names []string, found *usageSet) {
	found.lookUpEach(names, "", func(name string) error {
		return c.inBucketRegion(func(inRegion func(*s3.Options)) error {
			return c.listBucket(ctx, name, inRegion, found.contentsOf(name))
		})
	})
}

// bucketInventory takes a bucket's name, and counts the keys that have a version. A key that has only delete markers
// has no data left. The size covers every version of the keys.
func bucketInventory(ctx context.Context, c *Client, store *dataStore) {
	objects := newItemCounter(store)
	count := func(page *s3.ListObjectVersionsOutput) {
		for _, version := range page.Versions {
			key := decodeObjectKey(page, version.Key)
			objects.addUnlessDeclared(awsterms.ObjectKey(store.ID+"/"+key), key, aws.ToInt64(version.Size))
		}
	}
	err := c.inBucketRegion(func(inRegion func(*s3.Options)) error {
		return c.eachObjectPage(ctx, store.ID, inRegion, objectPageSize, objects.nextToken, count)
	})
	objects.finish(err, "NoSuchBucket")
}

// inBucketRegion makes some calls about one bucket, and makes them again if S3 redirects them to another region.
func (c *Client) inBucketRegion(calls func(inRegion func(*s3.Options)) error) error {
	err := calls(func(*s3.Options) {})
	region := bucketRegion(err)
	if region != "" && region != c.Region && !isDenial(errorCode(err)) {
		return calls(func(o *s3.Options) { o.Region = region })
	}
	return err
}

// bucketRegion returns the bucket's region from a header of S3's error reply, or "".
func bucketRegion(err error) string {
	var reply *smithyhttp.ResponseError
	if !errors.As(err, &reply) || reply.Response == nil || reply.Response.Response == nil {
		return ""
	}
	return reply.Response.Header.Get("X-Amz-Bucket-Region")
}

// eachObjectPage calls visit for each page of a bucket's object versions and delete markers.
func (c *Client) eachObjectPage(
	ctx context.Context, name string, inRegion func(*s3.Options),
	firstPageSize int32, next tokenFilter, visit func(*s3.ListObjectVersionsOutput),
) error {
	// Keys are requested URL-encoded, because a key can have characters that XML cannot represent.
	input := &s3.ListObjectVersionsInput{Bucket: &name, MaxKeys: &firstPageSize, EncodingType: s3types.EncodingTypeUrl}
	return eachPage(listVersions, func(*string) (*string, error) {
		page, err := c.s3.ListObjectVersions(ctx, input, inRegion)
		if err != nil {
			return nil, err
		}
		visit(page)
		if !aws.ToBool(page.IsTruncated) {
			return nil, nil
		}
		if aws.ToString(page.NextKeyMarker) == "" {
			return next(missingMarker), nil
		}
		input.KeyMarker = aws.String(decodeObjectKey(page, page.NextKeyMarker))
		input.VersionIdMarker = page.NextVersionIdMarker
		input.MaxKeys = aws.Int32(objectPageSize)
		return next(aws.String(*input.KeyMarker + " " + aws.ToString(input.VersionIdMarker))), nil
	})
}

func (c *Client) listBucket(ctx context.Context, name string, inRegion func(*s3.Options), inside *contents) error {
	// holderType stays empty until it is known whether the bucket has versioning.
	var holderType HolderType
	var versioningErr error
	addHolders := func(page *s3.ListObjectVersionsOutput) {
		objects, versioned := objectsOf(name, page)
		if versioned {
			holderType = awsterms.VersionedObject
		} else if holderType == "" && len(objects) > 0 && inside.isExpected != nil && inside.isExpected(objects[0]) {
			// Versioning matters only if the caller deletes objects itself, so only then is S3 asked about it.
			holderType, versioningErr = c.objectHolderType(ctx, name, inRegion)
		}
		for _, object := range objects {
			if holderType != "" {
				object.Type = holderType
			}
			inside.add(object)
		}
	}
	listErr := c.eachObjectPage(ctx, name, inRegion, firstObjectPageSize, inside.nextToken, addHolders)
	return errors.Join(listErr, versioningErr)
}

// objectHolderType returns VersionedObject if the bucket has ever had versioning, and Object otherwise. With
// versioning, deleting an object leaves a delete marker, which still blocks the delete of the bucket.
func (c *Client) objectHolderType(ctx context.Context, name string, inRegion func(*s3.Options)) (HolderType, error) {
	versioning, err := c.s3.GetBucketVersioning(ctx, &s3.GetBucketVersioningInput{Bucket: &name}, inRegion)
	if err != nil || versioning.Status == "" {
		return awsterms.S3Object, failed(getVersioning, err)
	}
	return awsterms.VersionedObject, nil
}

// objectsOf returns a holder for each object on a page, and reports whether the page shows signs of versioning.
func objectsOf(bucket string, page *s3.ListObjectVersionsOutput) (objects []Holder, versioned bool) {
	live := map[string]bool{}
	add := func(key, detail string) {
		objects = append(objects, Holder{
			Type: awsterms.S3Object, ID: key, Name: key, Detail: detail,
			Keys: []string{awsterms.ObjectKey(bucket + "/" + key)},
		})
	}
	deleted := map[string]bool{}
	for _, marker := range page.DeleteMarkers {
		key := decodeObjectKey(page, marker.Key)
		deleted[key] = deleted[key] || aws.ToBool(marker.IsLatest)
	}
	for _, version := range page.Versions {
		versioned = versioned || aws.ToString(version.VersionId) != "null"
		if key := decodeObjectKey(page, version.Key); !deleted[key] {
			live[key] = true
			add(key, "")
		}
	}
	for _, marker := range page.DeleteMarkers {
		if key := decodeObjectKey(page, marker.Key); !live[key] {
			add(key, "deleted, but its versions or delete markers remain")
		}
	}
	return objects, versioned || len(deleted) > 0
}

func decodeObjectKey(page *s3.ListObjectVersionsOutput, listed *string) string {
	key, err := url.QueryUnescape(aws.ToString(listed))
	if err == nil && page.EncodingType == s3types.EncodingTypeUrl {
		return key
	}
	return aws.ToString(listed)
}
