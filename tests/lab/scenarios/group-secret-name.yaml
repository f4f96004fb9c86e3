# The name and the description are secrets, so the state holds them as ciphertext.
uses: [network, group, interface]
before: {web: {properties: {name: {"fn::secret": hush-name}, description: {"fn::secret": hush-one}}}}
change: {web: {properties: {description: {"fn::secret": hush-two}}}}
outcome: fails
error: DependencyViolation
blocks: delete-blocked
names: ["<<nic.id>>"]
never_names: [hush, the name changes]
