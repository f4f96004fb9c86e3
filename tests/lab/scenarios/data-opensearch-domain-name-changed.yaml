# Another name replaces the domain. The emulator has no indexes, so the proof is that the domain is gone.
before: {search: {type: "aws:opensearch:Domain", properties: {domainName: products}}}
change: {search: {properties: {domainName: catalog}}}
data: [{call: opensearch.list_domain_names, with: {}, has: products}]
outcome: succeeds
warns: data-loss
names: [domainName]
