# A transform sets the option.
program: transform.js
before: {TRANSFORM: order}
change: {DESCRIPTION: two}
outcome: fails
error: DependencyViolation
blocks: delete-blocked
fixes:
  - {says: 'remove `deleteBeforeReplace` from "web"', change: {TRANSFORM: null}}
