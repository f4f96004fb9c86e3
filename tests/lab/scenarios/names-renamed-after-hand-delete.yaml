# The refresh finds the old one gone, so the new one meets nothing.
before: {old: {type: "aws:cloudwatch:LogGroup", properties: {name: /app/api}}}
outside: [{call: logs.delete_log_group, with: {logGroupName: /app/api}}]
change: {old: null, new: {type: "aws:cloudwatch:LogGroup", properties: {name: /app/api}}}
args: [--refresh]
outcome: succeeds
quiet: true
