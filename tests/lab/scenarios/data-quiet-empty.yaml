# An empty bucket and an empty repository, both forced, leave the program with an empty queue and an empty catalog.
uses: [bucket, repository]
before:
  files: {properties: {forceDestroy: true}}
  images: {properties: {forceDelete: true}}
  jobs: {type: "aws:sqs:Queue"}
  catalog: {type: "aws:glue:CatalogDatabase", properties: {name: lake}}
change: {files: null, images: null, jobs: null, catalog: null}
pack: {data-loss: {enforcementLevel: mandatory}}
outcome: succeeds
quiet: true
