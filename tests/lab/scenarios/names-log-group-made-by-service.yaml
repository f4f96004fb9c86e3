# Lambda has already created the log group that the program now declares.
uses: [network]
outside: [{call: logs.create_log_group, with: {logGroupName: /aws/lambda/api}}]
change: {logs: {type: "aws:cloudwatch:LogGroup", properties: {name: /aws/lambda/api}}}
outcome: fails
error: ResourceAlreadyExists
blocks: name-collision
names: [import]
fixes:
  - {says: 'adopt the one that exists: add import: "/aws/lambda/api", with inputs that match it', change: {logs: {options: {import: /aws/lambda/api}}}}
