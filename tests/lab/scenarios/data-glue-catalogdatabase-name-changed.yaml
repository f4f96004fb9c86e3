# A crawler has added a table. AWS does not refuse to delete a database that has tables.
before: {catalog: {type: "aws:glue:CatalogDatabase", properties: {name: lake}}}
outside: [{call: glue.create_table, with: {DatabaseName: lake, TableInput: {Name: clicks}}}]
change: {catalog: {properties: {name: warehouse}}}
data:
  - {call: glue.get_tables, with: {DatabaseName: lake}, has: clicks}
  - {call: glue.get_tables, with: {DatabaseName: "<<now.catalog.name>>"}, has: clicks}
outcome: succeeds
warns: data-loss
names: ["`name`"]
