// A stack that exports a subnet and a group for app.js. With SECOND it exports a second group instead.
const aws = require("@pulumi/aws");

const { DESCRIPTION = "one", SECOND, WITHOUT_FIRST } = process.env;

const vpc = new aws.ec2.Vpc("vpc", { cidrBlock: "10.0.0.0/16" });
exports.subnet = new aws.ec2.Subnet("subnet", { vpcId: vpc.id, cidrBlock: "10.0.1.0/24" }).id;
if (!WITHOUT_FIRST) exports.group = new aws.ec2.SecurityGroup("web", { vpcId: vpc.id, description: DESCRIPTION }).id;
if (SECOND) exports.group = new aws.ec2.SecurityGroup("second", { vpcId: vpc.id }).id;
