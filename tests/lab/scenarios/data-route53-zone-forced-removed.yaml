# With forceDestroy a record that a controller has added goes with the zone.
uses: [zone]
before: {zone: {properties: {forceDestroy: true}}}
outside:
  - call: route53.change_resource_record_sets
    with:
      HostedZoneId: "<<zone.id>>"
      ChangeBatch: {Changes: [{Action: CREATE, ResourceRecordSet: {Name: api.example.com, Type: A, TTL: 60, ResourceRecords: [{Value: 192.0.2.2}]}}]}
change: {zone: null, www: null}
data: [{call: route53.list_resource_record_sets, with: {HostedZoneId: "<<zone.id>>"}, has: api.example.com}]
outcome: succeeds
warns: data-loss
fixes:
  - says: keep the hosted zone in the program
    change: {zone: {type: "aws:route53:Zone", properties: {name: example.com, forceDestroy: true}}}
  - says: 'keep it in AWS: first deploy `retainOnDelete: true` on "zone", in an update that does not delete it'
    first: {zone: {options: {retainOnDelete: true}}}
