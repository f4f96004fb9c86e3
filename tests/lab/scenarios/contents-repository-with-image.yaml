# The repository leaves the program with a pushed image in it.
uses: [repository]
outside: [{call: ecr.put_image, with: {repositoryName: "<<images.name>>", imageTag: v1, imageManifest: "{\"schemaVersion\": 2, \"mediaType\": \"application/vnd.docker.distribution.manifest.v2+json\", \"layers\": []}"}}]
change: {images: null}
outcome: fails
error: RepositoryNotEmpty
blocks: delete-blocked
names: [forceDelete]
fixes:
  - says: 'keep it in AWS: first deploy `retainOnDelete: true` on "images", in an update that does not delete it'
    first: {images: {options: {retainOnDelete: true}}}
    afterwards: [{call: ecr.describe_images, with: {repositoryName: "<<images.name>>", imageIds: [{imageTag: v1}]}}]
  - says: 'first deploy `forceDelete: true` on "images", in an update that does not delete it; and accept the permanent loss of every image in it'
    first: {images: {properties: {forceDelete: true}}}
