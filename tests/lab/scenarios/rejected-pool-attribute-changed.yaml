# A custom attribute is given a greater length, which Cognito has no way to do.
before:
  users:
    type: aws:cognito:UserPool
    properties:
      schemas:
        - &tenant {name: tenant, attributeDataType: String, mutable: true, stringAttributeConstraints: {minLength: "1", maxLength: "64"}}
        - &plan {name: plan, attributeDataType: String, mutable: true, stringAttributeConstraints: {minLength: "1", maxLength: "64"}}
change: {users: {properties: {schemas: [*tenant, {name: plan, attributeDataType: String, mutable: true, stringAttributeConstraints: {minLength: "1", maxLength: "128"}}]}}}
outcome: fails
error: "cannot modify or remove schema items"
blocks: update-rejected
stops: true
fixes:
  - says: 'in `schemas`, keep what the pool has: {name: "plan", attributeDataType: "String", mutable: true, stringAttributeConstraints: {minLength: "1", maxLength: "64"}}. An attribute with a new name can be added beside that'
    change: {users: {properties: {schemas: [*tenant, *plan, {name: plan2, attributeDataType: String, mutable: true, stringAttributeConstraints: {minLength: "1", maxLength: "128"}}]}}}
  - says: 'keep the user pool as it is: ignoreChanges: ["schemas"]'
    change: {users: {options: {ignoreChanges: [schemas]}}}
