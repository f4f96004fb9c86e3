package protocol

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"replaceguard/internal/props"
	"replaceguard/internal/props/propstest"
	"replaceguard/tests/fakeaws"
)

const (
	partnerAccount = "222222222222"
	partnerKey     = "fake-partner-key"
	west           = "us-west-2"
)

// cloud is the fake AWS's worlds, and the ids that it gave the resources of a scenario.
type cloud struct {
	home, west, partner *fakeaws.World
	ids                 map[string]string
}

func newCloud() *cloud {
	return &cloud{
		home: &fakeaws.World{}, west: &fakeaws.World{Region: west},
		partner: &fakeaws.World{Account: partnerAccount, AccessKey: partnerKey}, ids: map[string]string{},
	}
}

// deploy creates a resource as its provider would, and returns its id and ARN.
func (c *cloud) deploy(r resource, inputs property.Map) (id, arn string) {
	world := map[string]*fakeaws.World{"": c.home, "home": c.home, "west": c.west, "partner": c.partner}[r.World]
	if r.Vanished {
		world = &fakeaws.World{Account: world.Account, Region: world.Region}
	}
	serial := fmt.Sprintf("%017x", 0xb00000+len(c.ids))
	given := os.Expand(r.ID, func(name string) string { return c.ids[name] })
	if id = given; id == "" {
		id = cmp.Or(create(world, r, propstest.Received(property.New(inputs)), serial), "id-"+serial)
	}
	c.ids[r.name] = id
	prefix := fmt.Sprintf(":%s:%s:", cmp.Or(world.Region, fakeaws.Region), cmp.Or(world.Account, fakeaws.Account))
	switch {
	case given != "":
		return id, ""
	case !strings.HasPrefix(id, "arn:"):
		return id, "arn:aws:test" + prefix + id
	case r.kind() == "Function", r.typ.Module().Name() == "rds/instance", r.typ.Module().Name() == "rds/cluster":
		// These are known by name, and AWS reports them by ARN.
		return id[strings.LastIndex(id, ":")+1:], id
	}
	return id, id
}

func create(w *fakeaws.World, r resource, in props.Value, serial string) string {
	text := func(key string) string { return in.Get(key).Text() }
	all := func(prefix string) []string {
		return slices.DeleteFunc(in.Texts(), func(text string) bool { return !strings.Contains(text, prefix) })
	}
	name, groups, subnets, targets := text("name"), all("sg-"), all("subnet-"), all(":targetgroup/")
	subnet := cmp.Or(subnets...)
	running, _ := in.Get("desiredCount").Int()
	switch module, _, _ := strings.Cut(r.typ.Module().Name().String(), "/"); strings.TrimPrefix(module+":", "ec2:") + r.kind() {
	case "SecurityGroup":
		return w.AddGroup(fakeaws.Group{
			ID: "sg-" + serial, Name: name, VPC: text("vpcId"),
			Ingress: permissions(in.Get("ingress").Items()...), Egress: permissions(in.Get("egress").Items()...),
		})
	case "SecurityGroupRule", "vpc:SecurityGroupIngressRule":
		on := &w.Groups[slices.IndexFunc(w.Groups, func(g fakeaws.Group) bool { return g.ID == text("securityGroupId") })]
		on.Ingress = append(on.Ingress, permissions(in)...)
	case "Subnet":
		return w.AddSubnet(fakeaws.Subnet{VPC: text("vpcId"), CIDR: text("cidrBlock")})
	case "Instance":
		return w.AddInstance(fakeaws.Instance{Groups: groups, Subnet: subnet})
	case "NetworkInterface":
		return w.AddInterface(fakeaws.Interface{
			Groups: groups, Subnet: subnet, Description: text("description"), Requester: text("requester"),
			VPC: text("vpcId"), Address: text("address"),
		})
	case "VpcEndpoint":
		return w.AddEndpoint(fakeaws.Endpoint{Groups: groups, Subnet: subnet})
	case "LaunchTemplate":
		return w.AddLaunchTemplate(fakeaws.LaunchTemplate{Name: r.name, Groups: groups})
	case "ecs:Service":
		return w.AddService(fakeaws.Service{
			Cluster: lastSegment(text("cluster")), Name: r.name, Groups: groups, Subnets: subnets, TargetGroups: targets,
			Running: running, Tagged: in.Get("enableEcsManagedTags").True(),
		})
	case "lambda:Function":
		return w.AddFunction(fakeaws.Function{Name: r.name, Groups: groups, Subnets: subnets})
	case "acm:Certificate":
		return w.AddCertificate(fakeaws.Certificate{})
	case "rds:Instance":
		return w.AddDatabase(fakeaws.Database{
			Name: text("identifier"), Groups: groups, SubnetGroup: text("dbSubnetGroupName"), ParameterGroup: text("parameterGroupName"),
			OptionGroup: text("optionGroupName"), Protected: in.Get("deletionProtection").True(),
		})
	case "rds:Cluster":
		return w.AddDBCluster(fakeaws.DBCluster{Name: cmp.Or(text("clusterIdentifier"), r.name), ParameterGroup: text("dbClusterParameterGroupName")})
	case "rds:SubnetGroup":
		w.DBSubnetGroups = append(w.DBSubnetGroups, name)
		return name
	case "rds:ParameterGroup":
		w.DBParameterGroups = append(w.DBParameterGroups, name)
		return name
	case "rds:ClusterParameterGroup":
		w.DBClusterParameterGroups = append(w.DBClusterParameterGroups, name)
		return name
	case "autoscaling:Group":
		if launch := text("launchConfiguration"); launch != "" {
			w.AddAutoScalingGroup(fakeaws.AutoScalingGroup{Name: r.name, LaunchConfiguration: launch})
		}
		return r.name
	case "eks:NodeGroup":
		return text("clusterName") + ":" + r.name
	case "cloudfront:Distribution":
		return useCertificate(w, cmp.Or(all(":certificate/")...), "arn:aws:cloudfront::"+fakeaws.Account+":distribution/E"+r.name)
	case "apigateway:DomainName", "apigatewayv2:DomainName":
		useCertificate(w, cmp.Or(all(":certificate/")...), "arn:aws:elasticloadbalancing:us-east-1:999999999999:loadbalancer/app/prod-tls/1")
		return text("domainName")
	}
	switch r.kind() {
	case "LoadBalancer":
		return w.AddBalancer(fakeaws.Balancer{Name: r.name, Groups: groups, Subnets: subnets})
	case "TargetGroup":
		return w.AddTargetGroup(fakeaws.TargetGroup{Name: name})
	case "Listener":
		return w.AddListener(fakeaws.Listener{Balancer: text("loadBalancerArn"), Forward: targets, Certificate: text("certificateArn")})
	case "ListenerCertificate", "ListenerRule":
		on := &w.Listeners[slices.IndexFunc(w.Listeners, func(l fakeaws.Listener) bool { return l.ARN == text("listenerArn") })]
		if r.kind() == "ListenerCertificate" {
			on.Certificates = append(on.Certificates, text("certificateArn"))
			return on.ARN + "_" + text("certificateArn")
		}
		arn := strings.Replace(on.ARN, ":listener/", ":listener-rule/", 1) + "/" + serial
		on.Rules = append(on.Rules, fakeaws.ListenerRule{ARN: arn, Priority: 10, Forward: targets})
		return arn
	}
	return createStored(w, r, in)
}

func permissions(entries ...props.Value) (rules []fakeaws.Rule) {
	for _, entry := range entries {
		from, _ := entry.Get("fromPort").Int()
		to, _ := entry.Get("toPort").Int()
		protocol := cmp.Or(entry.Get("protocol").Text(), entry.Get("ipProtocol").Text())
		for _, field := range []string{"cidrBlocks", "cidrIpv4", "securityGroups", "sourceSecurityGroupId", "referencedSecurityGroupId"} {
			for _, source := range entry.Get(field).Texts() {
				rules = append(rules, fakeaws.Rule{Protocol: protocol, From: from, To: to, Source: source})
			}
		}
	}
	return rules
}

func useCertificate(w *fakeaws.World, arn, user string) string {
	used := &w.Certificates[slices.IndexFunc(w.Certificates, func(c fakeaws.Certificate) bool { return c.ARN == arn })]
	used.InUseBy = append(used.InUseBy, user)
	return user
}
