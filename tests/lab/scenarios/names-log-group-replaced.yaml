# A fixed name makes the replacement delete first, which frees it.
before: {logs: {type: "aws:cloudwatch:LogGroup", properties: {name: /app/api}}}
change: {logs: {properties: {logGroupClass: INFREQUENT_ACCESS}}}
outcome: succeeds
quiet: true
