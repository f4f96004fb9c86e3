package fakeaws

var batchService = &service{
	name:        "batch",
	sdkID:       "BATCH",
	endpointKey: "batch",
	protocol:    jsonProtocol,
	readPath:    readBatchPath,
	handlers: map[string]handler{
		"DescribeComputeEnvironments": (*World).describeEnvironments,
		"DescribeJobQueues":           (*World).describeQueues,
	},
}

var batchPages = pageLimits{"maxResults", 1, 100, 100}

// Queue is a Batch job queue on one compute environment, given by name.
type Queue struct{ Name, Environment string }

// AddQueue returns the queue's ARN.
func (w *World) AddQueue(queue Queue) string {
	w.Queues = append(w.Queues, queue)
	return w.arn("batch", "job-queue/"+queue.Name)
}

func (w *World) describeEnvironments(r *request) string {
	page, token := paged(r, batchPages, w.Environments, nil)
	return jsonPage("computeEnvironments", "nextToken", token, mapped(page, func(name string) map[string]string {
		return map[string]string{
			"computeEnvironmentName": name,
			"computeEnvironmentArn":  w.arn("batch", "compute-environment/"+name),
		}
	}))
}

func (w *World) describeQueues(r *request) string {
	type queue struct {
		ARN   string              `json:"jobQueueArn"`
		Name  string              `json:"jobQueueName"`
		Order []map[string]string `json:"computeEnvironmentOrder"`
	}
	page, token := paged(r, batchPages, w.Queues, nil)
	return jsonPage("jobQueues", "nextToken", token, mapped(page, func(q Queue) queue {
		environment := map[string]string{"computeEnvironment": w.arn("batch", "compute-environment/"+q.Environment)}
		return queue{w.arn("batch", "job-queue/"+q.Name), q.Name, []map[string]string{environment}}
	}))
}

func readBatchPath(r *request, path []string) {
	switch path[len(path)-1] {
	case "describecomputeenvironments":
		r.operation = "DescribeComputeEnvironments"
	case "describejobqueues":
		r.operation = "DescribeJobQueues"
	}
}
