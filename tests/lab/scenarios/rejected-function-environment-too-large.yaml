# Lambda allows 4 KB of environment variables.
config: {line: "abcdefghijabcdefghijabcdefghijabcdefghijabcdefghijabcdefghijabcdefghijabcdefghijabcdefghijabcdefghijabcdefghijabcdefghijabcdefghijabcdefghijabcdefghijabcdefghijabcdefghijabcdefghijabcdefghijabcdefghijabcdefghijabcdefghijabcdefghijabcdefghijabcdefghij"}
uses: [role]
before:
  api:
    type: aws:lambda:Function
    properties: {name: api, role: "${role.arn}", packageType: Image, imageUri: "123456789012.dkr.ecr.us-east-1.amazonaws.com/api:1"}
change: {api: {properties: {environment: {variables: {KEY: "${line}${line}${line}${line}${line}${line}${line}${line}${line}${line}${line}${line}${line}${line}${line}${line}${line}"}}}}}
outcome: fails
error: exceeded the 4KB limit
blocks: update-rejected
names: ["4,253 bytes of environment variables; the limit is 4,096"]
stops: true
fixes:
  - says: take at least 157 bytes out of `environment.variables`, and 7 more for each variable that stays, since AWS may count its punctuation
    change: {api: {properties: {environment: {variables: {KEY: "${line}${line}${line}${line}${line}${line}${line}${line}${line}${line}${line}${line}${line}${line}${line}${line}"}}}}}
