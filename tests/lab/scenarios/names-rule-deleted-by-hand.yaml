# Someone has deleted a listener rule in the console, and the program then renames it. Its priority is free, and the
# delete of the old rule goes by its ARN, so nothing is lost.
uses: [network, group, balancer, routing]
before:
  admin: &admin
    type: aws:lb:ListenerRule
    properties:
      listenerArn: ${listener.arn}
      priority: 20
      actions: [{type: fixed-response, fixedResponse: {contentType: text/plain, statusCode: "403"}}]
      conditions: [{pathPattern: {values: [/admin/*]}}]
outside: [{call: elbv2.delete_rule, with: {RuleArn: "<<admin.id>>"}}]
change: {admin: null, adminOnly: *admin}
outcome: succeeds
quiet: true
