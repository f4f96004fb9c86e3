# A deployment tool has put a service in the cluster.
uses: [cluster]
outside: [{call: ecs.create_service, with: {cluster: "<<cluster.name>>", serviceName: worker, taskDefinition: "<<task.arn>>", desiredCount: 0}}]
change: {cluster: null}
outcome: fails
error: ClusterContainsServices
blocks: delete-blocked
fixes:
  - says: first remove ECS service <<cluster.name>>/worker from it
    outside: [{call: ecs.delete_service, with: {cluster: "<<cluster.name>>", service: worker}}]
