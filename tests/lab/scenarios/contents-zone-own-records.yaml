# Every record is the stack's own, however the program spells it.
uses: [zone]
before:
  any: {type: "aws:route53:Record", properties: {zoneId: "${zone.zoneId}", name: "*.example.com", type: A, ttl: 60, records: [192.0.2.1]}}
  short: {type: "aws:route53:Record", properties: {zoneId: "${zone.zoneId}", name: Mail, type: TXT, ttl: 60, records: [hello]}}
change: {zone: null, www: null, any: null, short: null}
outcome: succeeds
quiet: true
