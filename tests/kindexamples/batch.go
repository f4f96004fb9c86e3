package kindexamples

import (
	"cmp"

	"replaceguard/tests/fakeaws"
)

var batchExamples = []Example{
	{
		Noun:       "Batch compute environment",
		Resource:   Declaration{computeEnvironment, "name: $name"},
		ReplacedBy: "name: next",
		IDs:        []string{arn("batch", "compute-environment/$name")},
		Holder:     Declaration{jobQueue, "computeEnvironmentOrders: [{computeEnvironment: $held}]"},
		EveryHolder: &EveryHolder{
			Add: func(w *fakeaws.World) string {
				w.Environments = append(w.Environments, "spare", "jobs")
				w.AddQueue(fakeaws.Queue{Name: "slow", Environment: "spare"})
				w.AddQueue(fakeaws.Queue{Name: "fast", Environment: "jobs"})
				return "jobs"
			},
			Want: []string{"firm job queue fast"},
		},
	},
}

var computeEnvironment = &Type{
	Token: "aws:batch/computeEnvironment:ComputeEnvironment",
	Create: func(w *fakeaws.World, r Resource) string {
		return addName(&w.Environments, r.awsName())
	},
}

var jobQueue = &Type{
	Token: "aws:batch/jobQueue:JobQueue",
	Create: func(w *fakeaws.World, r Resource) string {
		environment := cmp.Or(r.Inputs.Get("computeEnvironmentOrders").Texts()...)
		return w.AddQueue(fakeaws.Queue{Name: r.awsName(), Environment: environment})
	},
}
