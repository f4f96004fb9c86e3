# The old logical name has quotes and a backslash, and a secret of the stack is a part of it. Its alias must still paste.
before: {old: {name: 'corp\say "hi"', type: "aws:cloudwatch:LogGroup", properties: {name: audit, tags: {owner: {"fn::secret": corp}}}}}
change: {old: null, new: {type: "aws:cloudwatch:LogGroup", properties: {name: audit, tags: {owner: {"fn::secret": corp}}}}}
outcome: fails
error: ResourceAlreadyExistsException
blocks: name-collision
fixes:
  - says: 'add aliases: ["urn:pulumi:dev::lab::aws:cloudwatch/logGroup:LogGroup::corp\\say \"hi\""]'
    change: {new: {options: {aliases: ["urn:pulumi:dev::lab::aws:cloudwatch/logGroup:LogGroup::corp\\say \"hi\""]}}}
