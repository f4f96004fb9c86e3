package kindexamples

import "replaceguard/tests/fakeaws"

var ecrExamples = []Example{
	{
		Noun:               "ECR repository",
		Resource:           Declaration{repository, "name: $name"},
		ReplacedBy:         "name: next",
		IDs:                []string{arn("ecr", "repository/$name")},
		Holder:             Declaration{image, "repository: $held"},
		HolderIsNoResource: true,
		EveryHolder: &EveryHolder{
			Add: func(w *fakeaws.World) string {
				*w.AddRepository("images") = []string{"v1"}
				return "images"
			},
			Want: []string{"firm image v1"},
		},
	},
}

var repository = &Type{
	Token: "aws:ecr/repository:Repository",
	Create: func(w *fakeaws.World, r Resource) string {
		w.AddRepository(r.awsName())
		return r.awsName()
	},
}

// image is an image that someone pushes outside Pulumi.
var image = &Type{
	Token: "outside:ecr:Image",
	Create: func(w *fakeaws.World, r Resource) string {
		addName(w.AddRepository(r.Text("repository")), r.Name)
		return ""
	},
}
