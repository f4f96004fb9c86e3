# An Aurora cluster cannot go back to an older version.
uses: [aurora]
before: {tuning: {properties: {family: aurora-postgresql14}}, aurora: {properties: {engineVersion: "14.7"}}}
change: {aurora: {properties: {engineVersion: "14.6"}}}
outcome: fails
error: Cannot upgrade aurora-postgresql from 14.7 to 14.6
blocks: update-rejected
stops: true
fixes:
  - says: 'set `engineVersion` to "14.7"'
    change: {aurora: {properties: {engineVersion: "14.7"}}}
