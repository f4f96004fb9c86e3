# Signing in by email replaces the empty pool, so the new one is free to lack an attribute.
before:
  users:
    type: aws:cognito:UserPool
    properties:
      schemas:
        - &tenant {name: tenant, attributeDataType: String, mutable: true, stringAttributeConstraints: {minLength: "1", maxLength: "64"}}
        - {name: plan, attributeDataType: String, mutable: true, stringAttributeConstraints: {minLength: "1", maxLength: "64"}}
change: {users: {properties: {usernameAttributes: [email], schemas: [*tenant]}}}
pack: {data-loss: disabled}
outcome: succeeds
quiet: true
