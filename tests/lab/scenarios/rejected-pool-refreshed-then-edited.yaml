# A refresh records empty constraints for a custom attribute. The provider then takes any edit for a change to that attribute.
before:
  users:
    type: aws:cognito:UserPool
    properties: {schemas: [{name: tenant, attributeDataType: String, mutable: true}]}
outside: [{pulumi: [refresh, --yes]}]
change: {users: {properties: {smsAuthenticationMessage: "Your code is {####}"}}}
outcome: fails
error: cannot modify or remove schema items
blocks: update-rejected
stops: true
fixes:
  - says: '{name: "tenant", attributeDataType: "String", mutable: true, stringAttributeConstraints: {}}'
    change: {users: {properties: {schemas: [{name: tenant, attributeDataType: String, mutable: true, stringAttributeConstraints: {}}]}}}
