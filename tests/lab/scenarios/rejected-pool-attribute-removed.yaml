# A custom attribute is taken out of the program, but Cognito keeps it for good.
before:
  users:
    type: aws:cognito:UserPool
    properties:
      schemas:
        - &tenant {name: tenant, attributeDataType: String, mutable: true, stringAttributeConstraints: {minLength: "1", maxLength: "64"}}
        - &plan {name: plan, attributeDataType: String, mutable: true, stringAttributeConstraints: {minLength: "1", maxLength: "64"}}
change: {users: {properties: {schemas: [*tenant]}}}
outcome: fails
error: "cannot modify or remove schema items"
blocks: update-rejected
stops: true
fixes:
  - says: 'in `schemas`, keep what the pool has: {name: "plan", attributeDataType: "String", mutable: true, stringAttributeConstraints: {minLength: "1", maxLength: "64"}}'
    change: {users: {properties: {schemas: [*tenant, *plan]}}}
  - says: 'keep the user pool as it is: ignoreChanges: ["schemas"]'
    change: {users: {options: {ignoreChanges: [schemas]}}}
