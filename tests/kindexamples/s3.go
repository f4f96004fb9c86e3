package kindexamples

import (
	"fmt"

	"replaceguard/tests/fakeaws"
)

var s3Examples = []Example{
	{
		Noun:             "S3 bucket",
		Resource:         Declaration{bucket, "bucket: $name"},
		ReplacedBy:       "bucket: next",
		IDs:              []string{"arn:aws:s3:::$name"},
		Holder:           Declaration{object, "bucket: $held, key: page"},
		HolderName:       "page",
		HolderCannotMove: true,
		EveryHolder: &EveryHolder{
			Add: func(w *fakeaws.World) string {
				// S3 has to encode these characters of a key in its reply.
				w.AddBucket("files").Objects = []fakeaws.Object{{Key: "a b+c\x01"}}
				return "files"
			},
			Want: []string{"firm object a b+c\x01"},
		},
		// With 2,000 objects in each bucket, a listing that did not stop early would show in the benchmark.
		AddForBenchmark: func(w *fakeaws.World, name string) string {
			full := w.AddBucket(name)
			for i := range 2000 {
				full.Objects = append(full.Objects, fakeaws.Object{Key: fmt.Sprint(i)})
			}
			return name
		},
	},
}

var bucket = &Type{
	Token: "aws:s3/bucket:Bucket",
	Create: func(w *fakeaws.World, r Resource) string {
		w.AddBucket(r.Text("bucket")).Versioned = r.Inputs.Get("versioned").True()
		return r.Text("bucket")
	},
}

var object = &Type{
	Token: "aws:s3/bucketObjectv2:BucketObjectv2",
	Create: func(w *fakeaws.World, r Resource) string {
		parent := w.AddBucket(r.Text("bucket"))
		parent.Objects = append(parent.Objects, fakeaws.Object{Key: r.Text("key"), Version: r.Text("versionId")})
		return r.Text("key")
	},
}
