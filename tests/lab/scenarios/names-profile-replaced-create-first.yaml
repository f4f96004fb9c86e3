# The option makes a replacement create first, under the same name.
before: {profile: {type: "aws:iam:InstanceProfile", properties: {name: app}, options: {deleteBeforeReplace: false}}}
change: {profile: {properties: {path: /app/}}}
outcome: fails
error: EntityAlreadyExists
blocks: name-collision
fixes:
  - {says: 'set `deleteBeforeReplace: true` on "profile"', change: {profile: {options: {deleteBeforeReplace: true}}}}
  - {says: "give it another `name`", change: {profile: {properties: {name: app2}}}}
