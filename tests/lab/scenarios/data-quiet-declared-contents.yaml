# The program declares the secret's value, the parameter's value and the private zone's record, and writes them again.
uses: [network, zone]
before:
  zone: {properties: {forceDestroy: true, name: one.internal, vpcs: [{vpcId: "${vpc.id}"}]}}
  www: {properties: {name: www}}
  token: {type: "aws:secretsmanager:Secret", properties: {namePrefix: one-, recoveryWindowInDays: 0}}
  value: {type: "aws:secretsmanager:SecretVersion", properties: {secretId: "${token.id}", secretString: from-the-program}}
  colour: {type: "aws:ssm:Parameter", properties: {name: /one/colour, type: String, value: green}}
change:
  zone: {properties: {name: two.internal}}
  token: {properties: {namePrefix: two-}}
  colour: {properties: {name: /two/colour}}
afterwards:
  - {call: route53.list_resource_record_sets, with: {HostedZoneId: "<<now.zone.id>>"}, has: www.two.internal}
  - {call: secretsmanager.get_secret_value, with: {SecretId: "<<now.token.arn>>"}, has: from-the-program}
  - {call: ssm.get_parameter, with: {Name: /two/colour}, has: green}
outcome: succeeds
quiet: true
