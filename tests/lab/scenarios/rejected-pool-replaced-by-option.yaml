# Only the preview shows that a new `replaceOnChanges` replaces the pool, so the update must not take the change for an edit.
before:
  users:
    type: aws:cognito:UserPool
    properties: {schemas: [{name: tenant, attributeDataType: String}]}
change: {users: {properties: {schemas: [{name: tenant, attributeDataType: Number}]}, options: {replaceOnChanges: [schemas]}}}
pack: {data-loss: disabled}
judged_in: previewed-update
outcome: succeeds
quiet: true
