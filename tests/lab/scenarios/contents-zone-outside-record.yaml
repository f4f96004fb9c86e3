# A controller has added a record to the zone.
uses: [zone]
outside:
  - call: route53.change_resource_record_sets
    with:
      HostedZoneId: "<<zone.id>>"
      ChangeBatch: {Changes: [{Action: CREATE, ResourceRecordSet: {Name: api.example.com, Type: A, TTL: 60, ResourceRecords: [{Value: 192.0.2.2}]}}]}
change: {zone: null, www: null}
outcome: fails
error: HostedZoneNotEmpty
blocks: delete-blocked
names: [api.example.com]
never_names: [www.example.com]
fixes:
  - says: 'keep it in AWS: first deploy `retainOnDelete: true` on "zone", in an update that does not delete it'
    first: {zone: {options: {retainOnDelete: true}}}
    afterwards: [{call: route53.get_hosted_zone, with: {Id: "<<zone.id>>"}}]
  - says: 'first deploy `forceDestroy: true` on "zone", in an update that does not delete it; and accept the permanent loss of every record in it'
    first: {zone: {properties: {forceDestroy: true}}}
