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
  - says: TODO
    change: {users: {properties: {schemas: [*tenant, *plan, {name: plan2, attributeDataType: String, mutable: true, stringAttributeConstraints: {minLength: "1", maxLength: "128"}}]}}}
  - says: TODO
    change: {users: {options: {ignoreChanges: [schemas]}}}
