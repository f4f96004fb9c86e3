# A subnet grows by delete-first. Its interface is replaced too, so the engine deletes that ahead.
uses: [network, group, interface]
change: {subnetA: {properties: {cidrBlock: 10.0.0.0/23}, options: {deleteBeforeReplace: true}}}
outcome: succeeds
