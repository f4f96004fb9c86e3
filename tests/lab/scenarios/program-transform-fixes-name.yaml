# A transform chooses the name. Passing through one also turns an unset deleteBeforeReplace into false.
program: transform.js
before: {TRANSFORM: name}
change: {DESCRIPTION: two}
outcome: fails
error: InvalidGroup.Duplicate
blocks: name-collision
fixes:
  - {says: "remove `name` (or use `namePrefix`)", change: {TRANSFORM: null}}
