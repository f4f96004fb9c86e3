# The provider reads a variable under another name, which could lead it to another account.
before:
  mapped: {type: "pulumi:providers:aws", options: {envVarMappings: {OTHER_APP_ID: AWS_SDK_UA_APP_ID}}}
change:
  tuning: {type: "aws:rds:ParameterGroup", properties: {name: main, family: postgres16}, options: {provider: "${mapped}"}}
env: {OTHER_APP_ID: lab}
outcome: succeeds
warns: not-checked
names: [envVarMappings]
