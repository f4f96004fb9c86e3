# A load balancer is listed without its tags, which take a call of their own.
uses: [network, group]
outside:
  - call: elbv2.create_load_balancer
    with:
      Name: k8s-shop
      Subnets: [<<subnetA.id>>, <<subnetB.id>>]
      SecurityGroups: [<<web.id>>]
      Tags: [{Key: service.k8s.aws/stack, Value: shop/front}, {Key: elbv2.k8s.aws/cluster, Value: prod}]
change: {web: null}
outcome: fails
error: DependencyViolation
blocks: delete-blocked
names: ["outside this stack, tagged for Kubernetes service shop/front in cluster prod"]
