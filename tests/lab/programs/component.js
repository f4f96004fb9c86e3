// A tier whose group, rule and interface are children of a component.
const aws = require("@pulumi/aws");
const pulumi = require("@pulumi/pulumi");

const { NAME, DESCRIPTION = "one", WITHOUT_GROUP } = process.env;

class Tier extends pulumi.ComponentResource {
  constructor(name, subnet) {
    super("shop:index:Tier", name);
    const child = { parent: this };
    if (!WITHOUT_GROUP) {
      const group = new aws.ec2.SecurityGroup("web", { vpcId: subnet.vpcId, name: NAME, description: DESCRIPTION }, child);
      const https = { ipProtocol: "tcp", fromPort: 443, toPort: 443, cidrIpv4: "10.2.0.0/16" };
      new aws.vpc.SecurityGroupIngressRule("https", { securityGroupId: group.id, ...https }, child);
      new aws.ec2.NetworkInterface("nic", { subnetId: subnet.id, securityGroups: [group.id] }, child);
      this.groupId = group.id;
    }
    this.registerOutputs({ groupId: this.groupId });
  }
}

const vpc = new aws.ec2.Vpc("vpc", { cidrBlock: "10.0.0.0/16" });
const subnet = new aws.ec2.Subnet("subnet", { vpcId: vpc.id, cidrBlock: "10.0.1.0/24" });
exports.group = new Tier("front", subnet).groupId;
