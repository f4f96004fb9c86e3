# A level stops the Automation API's up as it stops a preview.
program: component.js
before: {WITHOUT_GROUP: "yes"}
change: {WITHOUT_GROUP: null, NAME: web}
pack: {fixed-name: mandatory}
judged_in: update
outcome: succeeds
blocks: fixed-name
