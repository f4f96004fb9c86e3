# Its only service leaves with it.
uses: [network, group, cluster, service]
change: {cluster: null, service: null}
outcome: succeeds
quiet: true
