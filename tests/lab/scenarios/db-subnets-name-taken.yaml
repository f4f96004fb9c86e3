# A subnet group made by hand has the name already.
uses: [network]
outside:
  - {call: rds.create_db_subnet_group, with: {DBSubnetGroupName: private, DBSubnetGroupDescription: by hand, SubnetIds: ["<<subnetA.id>>", "<<subnetB.id>>"]}}
change: {subnets: {type: "aws:rds:SubnetGroup", properties: {name: private, subnetIds: ["${subnetA.id}", "${subnetB.id}"]}}}
outcome: fails
error: DBSubnetGroupAlreadyExists
blocks: name-collision
fixes:
  - {says: 'add import: "private"', change: {subnets: {properties: {description: by hand}, options: {import: private}}}}
  - {says: "give it another `name`", change: {subnets: {properties: {name: internal}}}}
