package kindexamples

import (
	"cmp"
	"strings"

	"replaceguard/tests/fakeaws"
)

var vpcExamples = []Example{
	{
		Noun:             "VPC",
		Resource:         Declaration{vpc, "cidrBlock: 10.0.0.0/16"},
		ReplacedBy:       "cidrBlock: 10.1.0.0/16",
		IDs:              []string{"$held", arn("ec2", "vpc/$held")},
		Holder:           Declaration{routeTable, "vpcId: $held"},
		HolderName:       "$holderID",
		HolderCannotMove: true,
		EveryHolder: &EveryHolder{
			Add: func(w *fakeaws.World) string {
				const id = "vpc-shop"
				for _, name := range []string{"default", "k8s", "GuardDutyManagedSecurityGroup-" + id} {
					w.AddGroup(fakeaws.Group{Name: name, VPC: id})
				}
				w.AddSubnet(fakeaws.Subnet{ID: "subnet-a", VPC: id})
				w.AddInterface(fakeaws.Interface{VPC: id, Subnet: "subnet-a"})
				w.Endpoints = append(w.Endpoints,
					fakeaws.Endpoint{ID: "vpce-a", VPC: id},
					fakeaws.Endpoint{ID: "vpce-gone", VPC: id, State: "deleted"},
				)
				for _, part := range []string{"rtb-main", "rtb-a", "acl-main", "acl-a", "igw-a", "eigw-a", "vgw-a"} {
					isDefault := strings.HasSuffix(part, "main")
					w.VPCParts = append(w.VPCParts, fakeaws.VPCPart{ID: part, VPC: id, Default: isDefault})
				}
				return id
			},
			Want: []string{
				"firm VPC endpoint vpce-a",
				"firm gateway eigw-a",
				"firm gateway igw-a",
				"firm gateway vgw-a",
				"firm network ACL acl-a",
				"firm route table rtb-a",
				"loose security group GuardDutyManagedSecurityGroup-vpc-shop (sg-*)",
				"firm security group k8s (sg-*)",
				"firm subnet subnet-a",
			},
		},
	},
	{
		Noun:             "internet gateway",
		Resource:         Declaration{internetGateway, "vpcId: vpc-$name"},
		ReplacedBy:       "vpcId: vpc-next",
		IDs:              []string{"$held", arn("ec2", "internet-gateway/$held")},
		Holder:           Declaration{networkInterface, "address: eipalloc-1, vpcId: vpc-$name"},
		HolderName:       "$holderID",
		HolderCannotMove: true,
		EveryHolder: &EveryHolder{
			Add: func(w *fakeaws.World) string {
				const id = "vpc-public"
				w.AddInterface(fakeaws.Interface{
					VPC:         id,
					Address:     "eipalloc-a",
					Description: "Interface for NAT Gateway nat-a",
				})
				// An interface without a public address does not need the gateway.
				w.AddInterface(fakeaws.Interface{VPC: id})
				return w.AddVPCPart("igw", id)
			},
			Want: []string{"firm NAT gateway nat-a x1"},
		},
	},
}

var vpc = &Type{
	Token: "aws:ec2/vpc:Vpc",
	Create: func(w *fakeaws.World, _ Resource) string {
		return w.AddVPC()
	},
}

var routeTable = &Type{
	Token: "aws:ec2/routeTable:RouteTable",
	Create: func(w *fakeaws.World, r Resource) string {
		return w.AddVPCPart("rtb", r.Text("vpcId"))
	},
}

var internetGateway = &Type{
	Token: "aws:ec2/internetGateway:InternetGateway",
	Create: func(w *fakeaws.World, r Resource) string {
		return w.AddVPCPart("igw", r.Text("vpcId"))
	},
}

// networkInterface also takes `requester`, `vpcId` and `address`, which in AWS follow from other resources.
var networkInterface = &Type{
	Token: "aws:ec2/networkInterface:NetworkInterface",
	Create: func(w *fakeaws.World, r Resource) string {
		return w.AddInterface(fakeaws.Interface{
			Groups:      r.SecurityGroups(),
			Subnet:      cmp.Or(r.Subnets()...),
			Description: r.Text("description"),
			Requester:   r.Text("requester"),
			VPC:         r.Text("vpcId"),
			Address:     r.Text("address"),
		})
	},
}
