# 4,003 bytes of environment variables fit.
config: {line: "abcdefghijabcdefghijabcdefghijabcdefghijabcdefghijabcdefghijabcdefghijabcdefghijabcdefghijabcdefghijabcdefghijabcdefghijabcdefghijabcdefghijabcdefghijabcdefghijabcdefghijabcdefghijabcdefghijabcdefghijabcdefghijabcdefghijabcdefghijabcdefghijabcdefghij"}
uses: [role]
before:
  api:
    type: aws:lambda:Function
    properties: {name: api, role: "${role.arn}", packageType: Image, imageUri: "123456789012.dkr.ecr.us-east-1.amazonaws.com/api:1"}
change: {api: {properties: {environment: {variables: {KEY: "${line}${line}${line}${line}${line}${line}${line}${line}${line}${line}${line}${line}${line}${line}${line}${line}"}}}}}
outcome: succeeds
quiet: true
