# The flag replaces the key. The old one stops working at once, so what it encrypted cannot be read.
before: {key: {type: "aws:kms:Key"}}
outside: [{call: kms.encrypt, as: sealed, with: {KeyId: "<<key.id>>", Plaintext: invoice}}]
change: {key: {properties: {multiRegion: true}}}
data: [{call: kms.decrypt, with: {CiphertextBlob: "<<sealed.CiphertextBlob>>"}, has: invoice}]
pack: {data-loss: {enforcementLevel: mandatory}}
outcome: succeeds
blocks: data-loss
names: [multiRegion]
fixes:
  - says: 'keep the KMS key as it is: ignoreChanges: ["multiRegion"]'
    change: {key: {options: {ignoreChanges: [multiRegion]}}}
  - says: 'keep it in AWS: first deploy `retainOnDelete: true` on "key", in an update that does not delete it'
    first: {key: {options: {retainOnDelete: true}}}
