# The repository leaves the program.
before: {source: {type: "aws:codecommit:Repository", properties: {repositoryName: shop}}}
change: {source: null}
data: [{call: codecommit.get_repository, with: {repositoryName: shop}}]
outcome: succeeds
warns: data-loss
fixes:
  - says: keep the CodeCommit repository in the program
    change: {source: {type: "aws:codecommit:Repository", properties: {repositoryName: shop}}}
  - says: 'keep it in AWS: first deploy `retainOnDelete: true` on "source", in an update that does not delete it'
    first: {source: {options: {retainOnDelete: true}}}
