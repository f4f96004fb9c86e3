# replaceOnChanges gets this rule deleted ahead. It fails for an interface, so the pack warns and does not offer it.
uses: [network, group, balancer, routing]
before: {targets: {properties: {name: app}}, route: {options: {replaceOnChanges: [actions], deleteBeforeReplace: true}}}
change: {targets: {properties: {port: 8080}}}
outcome: succeeds
warns: delete-before-replace
never_names: [replaceOnChanges]
