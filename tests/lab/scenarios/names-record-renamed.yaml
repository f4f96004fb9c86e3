# A record has no generated name.
uses: [zone]
before:
  old: {type: "aws:route53:Record", properties: {zoneId: "${zone.zoneId}", name: api.example.com, type: A, ttl: 60, records: [192.0.2.2]}}
change:
  old: null
  new: {type: "aws:route53:Record", properties: {zoneId: "${zone.zoneId}", name: api.example.com, type: A, ttl: 60, records: [192.0.2.2]}}
outcome: fails
error: InvalidChangeBatch
blocks: name-collision
names: ["<<old.urn>>"]
fixes:
  - {says: 'if "new" is "old" renamed, add aliases: ["<<old.urn>>"]', change: {new: {options: {aliases: ["<<old.urn>>"]}}}}
