# An empty list changes nothing for the provider, so the full repository is not replaced, with or without a preview.
uses: [repository]
before: {images: {properties: {encryptionConfigurations: [{encryptionType: AES256}]}}}
outside: [{call: ecr.put_image, with: {repositoryName: "<<images.name>>", imageTag: v1, imageManifest: '{"schemaVersion": 2, "mediaType": "application/vnd.docker.distribution.manifest.v2+json", "layers": []}'}}]
change: {images: {properties: {encryptionConfigurations: []}}}
afterwards: [{call: ecr.list_images, with: {repositoryName: "<<images.name>>"}, has: v1}]
pack: {data-loss: {enforcementLevel: mandatory}}
outcome: succeeds
quiet: true
