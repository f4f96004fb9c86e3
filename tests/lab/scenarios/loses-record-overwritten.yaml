# With `allowOverwrite` a renamed record does not fail.
uses: [zone]
before:
  old: &record {type: "aws:route53:Record", properties: {zoneId: "${zone.zoneId}", name: api, type: A, ttl: 60, records: [192.0.2.2], allowOverwrite: true}}
change: {old: null, new: *record}
outcome: loses
blocks: silent-delete
fixes:
  - {says: 'if "new" is "old" renamed, add aliases: ["<<old.urn>>"]', change: {new: {options: {aliases: ["<<old.urn>>"]}}}}
