# The program ignores the value, because a person sets it. The new parameter has the placeholder again.
before:
  licence: {type: "aws:ssm:Parameter", properties: {name: /app/licence, type: String, value: placeholder}, options: {ignoreChanges: [value]}}
outside: [{call: ssm.put_parameter, with: {Name: /app/licence, Value: set-by-hand, Type: String, Overwrite: true}}]
change: {licence: {properties: {name: /shop/licence}}}
data:
  - {call: ssm.get_parameter, with: {Name: /app/licence}, has: set-by-hand}
  - {call: ssm.get_parameter, with: {Name: "<<now.licence.name>>"}, has: set-by-hand}
outcome: succeeds
warns: data-loss
names: ["`name`"]
never_names: [set-by-hand]
