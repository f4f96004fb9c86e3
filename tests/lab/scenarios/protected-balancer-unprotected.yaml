# The same, with no protection.
uses: [network, group, balancer]
change: {alb: null}
outcome: succeeds
quiet: true
