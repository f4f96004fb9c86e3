# With forceDelete a pushed image goes with the repository.
uses: [repository]
before: {images: {properties: {forceDelete: true}}}
outside: [{call: ecr.put_image, with: {repositoryName: "<<images.name>>", imageTag: v1, imageManifest: '{"schemaVersion": 2, "mediaType": "application/vnd.docker.distribution.manifest.v2+json", "layers": []}'}}]
change: {images: null}
data: [{call: ecr.list_images, with: {repositoryName: "<<images.name>>"}, has: v1}]
outcome: succeeds
warns: data-loss
fixes:
  - says: keep the ECR repository in the program
    change: {images: {type: "aws:ecr:Repository", properties: {forceDelete: true}}}
  - says: 'keep it in AWS: first deploy `retainOnDelete: true` on "images", in an update that does not delete it'
    first: {images: {options: {retainOnDelete: true}}}
