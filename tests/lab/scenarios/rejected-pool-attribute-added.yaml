# A pool can gain an attribute, and the order of the list does not matter.
before:
  users:
    type: aws:cognito:UserPool
    properties:
      schemas:
        - &tenant {name: tenant, attributeDataType: String, mutable: true, stringAttributeConstraints: {minLength: "1", maxLength: "64"}}
        - &plan {name: plan, attributeDataType: String, mutable: true, stringAttributeConstraints: {minLength: "1", maxLength: "64"}}
change: {users: {properties: {schemas: [{name: team, attributeDataType: String, mutable: true, stringAttributeConstraints: {minLength: "1", maxLength: "64"}}, *plan, *tenant]}}}
outcome: succeeds
quiet: true
