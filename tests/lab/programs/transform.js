// A transform gives every group a fixed name or the option to delete first. The group's own code shows neither.
const aws = require("@pulumi/aws");
const pulumi = require("@pulumi/pulumi");

const { TRANSFORM, DESCRIPTION = "one" } = process.env;

pulumi.runtime.registerResourceTransform(({ type, name, props, opts }) => {
  if (type !== "aws:ec2/securityGroup:SecurityGroup") return undefined;
  if (TRANSFORM === "name") return { props: { ...props, name }, opts };
  if (TRANSFORM === "order") return { props, opts: { ...opts, deleteBeforeReplace: true } };
  return { props: { ...props, tags: { team: "shop" } }, opts };
});

const vpc = new aws.ec2.Vpc("vpc", { cidrBlock: "10.0.0.0/16" });
const subnet = new aws.ec2.Subnet("subnet", { vpcId: vpc.id, cidrBlock: "10.0.1.0/24" });
const group = new aws.ec2.SecurityGroup("web", { vpcId: vpc.id, description: DESCRIPTION });
new aws.ec2.NetworkInterface("nic", { subnetId: subnet.id, securityGroups: [group.id] });
