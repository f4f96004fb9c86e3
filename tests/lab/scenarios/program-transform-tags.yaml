# A transform that only adds tags leaves the replacement safe.
program: transform.js
change: {DESCRIPTION: two}
outcome: succeeds
quiet: true
