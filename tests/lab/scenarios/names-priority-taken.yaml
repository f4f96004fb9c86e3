# Another stack's rule has the priority.
uses: [network, group, balancer, routing]
outside:
  - call: elbv2.create_rule
    as: theirs
    with:
      ListenerArn: "<<listener.arn>>"
      Priority: 20
      Conditions: [{Field: path-pattern, Values: [/billing]}]
      Actions: [{Type: fixed-response, FixedResponseConfig: {StatusCode: "404", ContentType: text/plain}}]
change:
  admin:
    type: aws:lb:ListenerRule
    properties: {listenerArn: "${listener.arn}", priority: 20, actions: [{type: forward, targetGroupArn: "${targets.arn}"}], conditions: [{hostHeader: {values: [admin.example.com]}}]}
outcome: fails
error: PriorityInUse
blocks: name-collision
fixes:
  - says: 'add import: "<<theirs.Rules.0.RuleArn>>"'
    change: {admin: {options: {import: "<<theirs.Rules.0.RuleArn>>"}}}
  - {says: "give it another `priority`", change: {admin: {properties: {priority: 30}}}}
