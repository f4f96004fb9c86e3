// A stack that uses what network.js exports from the stack named in NETWORK.
const aws = require("@pulumi/aws");
const pulumi = require("@pulumi/pulumi");

const network = new pulumi.StackReference(`organization/lab/${process.env.NETWORK}`);
new aws.ec2.NetworkInterface("app", {
  subnetId: network.requireOutput("subnet"),
  securityGroups: [network.requireOutput("group")],
  tags: { "pulumi:project": pulumi.getProject(), "pulumi:stack": pulumi.getStack() },
});
