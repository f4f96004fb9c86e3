# Another stack's listener has the port, with other settings.
uses: [network, group, balancer]
outside:
  - call: elbv2.create_listener
    as: theirs
    with: {LoadBalancerArn: "<<alb.arn>>", Port: 80, Protocol: HTTP, DefaultActions: [{Type: fixed-response, FixedResponseConfig: {StatusCode: "404", ContentType: text/plain}}]}
change:
  http:
    type: aws:lb:Listener
    properties: {loadBalancerArn: "${alb.arn}", port: 80, protocol: HTTP, defaultActions: [{type: redirect, redirect: {port: "443", protocol: HTTPS, statusCode: HTTP_301}}]}
outcome: fails
error: DuplicateListener
blocks: name-collision
fixes:
  - {says: 'add import: "<<theirs.Listeners.0.ListenerArn>>"', change: {http: {options: {import: "<<theirs.Listeners.0.ListenerArn>>"}}}}
