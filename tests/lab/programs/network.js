// A stack that exports a subnet and a group for app.js. With SECOND it uses and exports a second group instead.
const aws = require("@pulumi/aws");

const { DESCRIPTION = "one", NAME, OWN_HOLDER, SECOND, WITHOUT_FIRST } = process.env;

const vpc = new aws.ec2.Vpc("vpc", { cidrBlock: "10.0.0.0/16" });

function group(name, inputs) {
  const { id } = new aws.ec2.SecurityGroup(name, { vpcId: vpc.id, ...inputs });
  new aws.vpc.SecurityGroupIngressRule(`${name}-https`, { securityGroupId: id, ipProtocol: "tcp", fromPort: 443, toPort: 443, cidrIpv4: "10.0.0.0/16" });
  return id;
}

exports.subnet = new aws.ec2.Subnet("subnet", { vpcId: vpc.id, cidrBlock: "10.0.1.0/24" }).id;
if (!WITHOUT_FIRST) exports.group = group("web", { name: NAME, description: DESCRIPTION });
if (SECOND) exports.group = group("second", { name: NAME && `${NAME}-2`, description: "two" });
if (OWN_HOLDER) new aws.ec2.NetworkInterface("own", { subnetId: exports.subnet, securityGroups: [exports.group] });
