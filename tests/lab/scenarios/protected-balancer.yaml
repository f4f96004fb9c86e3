# A protected load balancer leaves the program.
uses: [network, group, balancer]
before: {alb: {properties: {enableDeletionProtection: true}}}
change: {alb: null}
outcome: fails
error: OperationNotPermitted
blocks: delete-blocked
fixes:
  - says: 'first deploy `enableDeletionProtection: false` on "alb", in an update that does not delete it'
    first: {alb: {properties: {enableDeletionProtection: false}}}
