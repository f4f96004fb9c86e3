# The repository leaves the program.
before: {source: {type: "aws:codecommit:Repository", properties: {repositoryName: shop}}}
change: {source: null}
data: [{call: codecommit.get_repository, with: {repositoryName: shop}}]
outcome: succeeds
warns: data-loss
