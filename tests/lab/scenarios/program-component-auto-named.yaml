# With a generated name, the component's children follow the new group.
program: component.js
change: {DESCRIPTION: two}
outcome: succeeds
quiet: true
