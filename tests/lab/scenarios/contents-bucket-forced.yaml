# The last update deployed forceDestroy, so the provider empties it.
uses: [bucket]
before: {files: {properties: {forceDestroy: true}}}
outside: [{call: s3.put_object, with: {Bucket: "<<files.id>>", Key: uploads/a.txt, Body: hello}}]
change: {files: null}
outcome: succeeds
warns: data-loss
