# The example in docs/policies/name-collision.md. Run `make docs` after a change.
before:
  logs:
    type: aws:cloudwatch:LogGroup
    properties:
      name: /app/api
change:
  logs: null
  apiLogs:
    type: aws:cloudwatch:LogGroup
    properties:
      name: /app/api
outcome: fails
error: ResourceAlreadyExistsException
blocks: name-collision
fixes:
  - says: 'if "apiLogs" is "logs" renamed, add aliases: ["<<logs.urn>>"]'
    change:
      apiLogs:
        options:
          aliases: ["<<logs.urn>>"]
