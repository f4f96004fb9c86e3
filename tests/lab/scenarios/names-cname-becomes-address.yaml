# https://github.com/hashicorp/terraform/issues/6679
# A CNAME leaves the program, and an A record of the same DNS name comes under another logical name.
uses: [zone]
before:
  apiCname: {type: "aws:route53:Record", properties: {zoneId: "${zone.zoneId}", name: api.example.com, type: CNAME, ttl: 60, records: [host.example.net]}}
change:
  apiCname: null
  apiAddress: {type: "aws:route53:Record", properties: {zoneId: "${zone.zoneId}", name: api.example.com, type: A, ttl: 60, records: [192.0.2.2]}}
outcome: fails
error: InvalidChangeBatch
blocks: name-collision
fixes:
  - says: 'if "apiAddress" is "apiCname" renamed, add aliases: ["<<apiCname.urn>>"]; and set `deleteBeforeReplace: true` on "apiAddress"'
    change: {apiAddress: {options: {aliases: ["<<apiCname.urn>>"], deleteBeforeReplace: true}}}
  - says: give it another `name`
    change: {apiAddress: {properties: {name: api2.example.com}}}
