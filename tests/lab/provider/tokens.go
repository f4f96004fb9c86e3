package main

// mapping says how pulumi-aws presents one Terraform resource.
type mapping struct {
	token     string
	nameField string // the auto-named field, if any
	maxLength int
}

var resources = map[string]mapping{
	"aws_acm_certificate":                 {token: "aws:acm/certificate:Certificate"},
	"aws_autoscaling_group":               {"aws:autoscaling/group:Group", "name", 255},
	"aws_db_instance":                     {"aws:rds/instance:Instance", "identifier", 63},
	"aws_db_parameter_group":              {"aws:rds/parameterGroup:ParameterGroup", "name", 255},
	"aws_db_subnet_group":                 {"aws:rds/subnetGroup:SubnetGroup", "name", 255},
	"aws_default_security_group":          {token: "aws:ec2/defaultSecurityGroup:DefaultSecurityGroup"},
	"aws_ecs_cluster":                     {"aws:ecs/cluster:Cluster", "name", 255},
	"aws_ecs_service":                     {"aws:ecs/service:Service", "name", 255},
	"aws_ecs_task_definition":             {token: "aws:ecs/taskDefinition:TaskDefinition"},
	"aws_efs_file_system":                 {token: "aws:efs/fileSystem:FileSystem"},
	"aws_efs_mount_target":                {token: "aws:efs/mountTarget:MountTarget"},
	"aws_iam_policy":                      {"aws:iam/policy:Policy", "name", 128},
	"aws_iam_role":                        {"aws:iam/role:Role", "name", 64},
	"aws_iam_role_policy_attachment":      {token: "aws:iam/rolePolicyAttachment:RolePolicyAttachment"},
	"aws_instance":                        {token: "aws:ec2/instance:Instance"},
	"aws_launch_template":                 {"aws:ec2/launchTemplate:LaunchTemplate", "name", 125},
	"aws_lb":                              {"aws:lb/loadBalancer:LoadBalancer", "name", 32},
	"aws_lb_listener":                     {token: "aws:lb/listener:Listener"},
	"aws_lb_listener_certificate":         {token: "aws:lb/listenerCertificate:ListenerCertificate"},
	"aws_lb_listener_rule":                {token: "aws:lb/listenerRule:ListenerRule"},
	"aws_lb_target_group":                 {"aws:lb/targetGroup:TargetGroup", "name", 32},
	"aws_network_interface":               {token: "aws:ec2/networkInterface:NetworkInterface"},
	"aws_network_interface_sg_attachment": {token: "aws:ec2/networkInterfaceSecurityGroupAttachment:NetworkInterfaceSecurityGroupAttachment"},
	"aws_rds_cluster":                     {token: "aws:rds/cluster:Cluster"},
	"aws_rds_cluster_parameter_group":     {"aws:rds/clusterParameterGroup:ClusterParameterGroup", "name", 255},
	"aws_security_group":                  {"aws:ec2/securityGroup:SecurityGroup", "name", 255},
	"aws_security_group_rule":             {token: "aws:ec2/securityGroupRule:SecurityGroupRule"},
	"aws_subnet":                          {token: "aws:ec2/subnet:Subnet"},
	"aws_vpc":                             {token: "aws:ec2/vpc:Vpc"},
	"aws_vpc_endpoint":                    {token: "aws:ec2/vpcEndpoint:VpcEndpoint"},
	"aws_vpc_security_group_egress_rule":  {token: "aws:vpc/securityGroupEgressRule:SecurityGroupEgressRule"},
	"aws_vpc_security_group_ingress_rule": {token: "aws:vpc/securityGroupIngressRule:SecurityGroupIngressRule"},
}

// alwaysDeleteFirst lists the types that pulumi-aws marks delete-before-replace whatever their name.
var alwaysDeleteFirst = map[string]bool{
	"aws:ec2/securityGroupRule:SecurityGroupRule":       true,
	"aws:efs/mountTarget:MountTarget":                   true,
	"aws:iam/rolePolicyAttachment:RolePolicyAttachment": true,
}
