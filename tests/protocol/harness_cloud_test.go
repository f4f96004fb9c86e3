package protocol

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"
	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"replaceguard/internal/props/propstest"
	"replaceguard/tests/fakeaws"
	"replaceguard/tests/kindexamples"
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
	if given := os.Expand(r.ID, func(name string) string { return c.ids[name] }); given != "" {
		c.ids[r.name] = given
		return given, ""
	}
	typ := typesInAWS[shortType(r.typ)]
	if r.HasData {
		typ = dataExample(string(r.typ)).Declaration().Type
	}
	if typ != nil {
		id, arn = typ.Deploy(world, kindexamples.Resource{
			Name:   r.name,
			Inputs: propstest.Received(property.New(inputs)),
			Serial: serial,
		})
	}
	id = cmp.Or(id, "id-"+serial)
	c.ids[r.name] = id
	location := cmp.Or(world.Region, fakeaws.Region) + ":" + cmp.Or(world.Account, fakeaws.Account)
	madeUpARN := "arn:aws:test:" + location + ":" + id
	return id, cmp.Or(arn, madeUpARN)
}

// These types of tests/kindexamples stand for what someone does outside Pulumi.
const (
	pushedImage = "outside:ecr:Image"
	protection  = "outside:rds:InstanceProtection"
)

// typesInAWS has the types whose resources exist in the fake AWS, by shortType. Any other resource only gets an id.
var typesInAWS = func() map[string]*kindexamples.Type {
	types := map[string]*kindexamples.Type{}
	for _, typ := range slices.Concat(otherTypes, kindexamples.Types()) {
		types[shortType(tokens.Type(typ.Token))] = typ
	}
	return types
}()

// shortType is the same for all the tokens of one thing in AWS. It is "lb:Listener" for both aws:lb/listener:Listener
// and aws:alb/listener:Listener, for example.
func shortType(token tokens.Type) string {
	module, _, _ := strings.Cut(token.Module().Name().String(), "/")
	name := token.Name().String()
	switch name {
	case "LoadBalancer", "TargetGroup", "Listener", "ListenerCertificate", "ListenerRule":
		module = "lb"
	case "BucketV2":
		name = "Bucket"
	}
	return module + ":" + name
}

// otherTypes are the types that scenarios need in the fake AWS and that no example of a kind declares.
var otherTypes = []*kindexamples.Type{
	{Token: "aws:ec2/securityGroupRule:SecurityGroupRule", Create: createIngressRule},
	{Token: "aws:vpc/securityGroupIngressRule:SecurityGroupIngressRule", Create: createIngressRule},
	{Token: "aws:ec2/instance:Instance", Create: func(w *fakeaws.World, r kindexamples.Resource) string {
		return w.AddInstance(fakeaws.Instance{Groups: r.SecurityGroups(), Subnet: cmp.Or(r.Subnets()...)})
	}},
	{Token: "aws:ec2/vpcEndpoint:VpcEndpoint", Create: func(w *fakeaws.World, r kindexamples.Resource) string {
		return w.AddEndpoint(fakeaws.Endpoint{Groups: r.SecurityGroups(), Subnet: cmp.Or(r.Subnets()...)})
	}},
	{Token: "aws:ec2/launchTemplate:LaunchTemplate", Create: func(w *fakeaws.World, r kindexamples.Resource) string {
		return w.AddLaunchTemplate(fakeaws.LaunchTemplate{Name: r.Name, Groups: r.SecurityGroups()})
	}},
	{Token: "aws:lambda/function:Function", IDIsName: true, Create: func(w *fakeaws.World, r kindexamples.Resource) string {
		return w.AddFunction(fakeaws.Function{Name: r.Name, Groups: r.SecurityGroups(), Subnets: r.Subnets()})
	}},
	{Token: "aws:eks/nodeGroup:NodeGroup", Create: func(_ *fakeaws.World, r kindexamples.Resource) string {
		return r.Text("clusterName") + ":" + r.Name
	}},
	{Token: "aws:cloudfront/distribution:Distribution", Create: func(w *fakeaws.World, r kindexamples.Resource) string {
		return useCertificate(w, cmp.Or(r.Certificates()...), "arn:aws:cloudfront::"+fakeaws.Account+":distribution/E"+r.Name)
	}},
	{Token: "aws:apigateway/domainName:DomainName", Create: createDomainName},
	{Token: "aws:apigatewayv2/domainName:DomainName", Create: createDomainName},
	{Token: "aws:lb/listenerCertificate:ListenerCertificate", Create: func(w *fakeaws.World, r kindexamples.Resource) string {
		listener := listenerOf(w, r)
		listener.Certificates = append(listener.Certificates, r.Text("certificateArn"))
		return listener.ARN + "_" + r.Text("certificateArn")
	}},
	{Token: "aws:lb/listenerRule:ListenerRule", Create: func(w *fakeaws.World, r kindexamples.Resource) string {
		listener := listenerOf(w, r)
		arn := strings.Replace(listener.ARN, ":listener/", ":listener-rule/", 1) + "/" + r.Serial
		priority, _ := strconv.Atoi(cmp.Or(r.Text("priority"), "10"))
		listener.Rules = append(listener.Rules, fakeaws.ListenerRule{ARN: arn, Priority: priority, Forward: r.TargetGroups()})
		return arn
	}},
	{Token: "aws:iam/rolePolicyAttachment:RolePolicyAttachment", Create: func(w *fakeaws.World, r kindexamples.Resource) string {
		role := w.AddEntity("Role", r.Text("role"))
		role.Attached = append(role.Attached, r.Text("policyArn"))
		return ""
	}},
}

func createIngressRule(w *fakeaws.World, r kindexamples.Resource) string {
	i := slices.IndexFunc(w.Groups, func(g fakeaws.Group) bool { return g.ID == r.Text("securityGroupId") })
	w.Groups[i].Ingress = append(w.Groups[i].Ingress, kindexamples.SecurityGroupRules(r.Inputs)...)
	return ""
}

// createDomainName does as API Gateway does, which serves a certificate from load balancers in an account of its own.
func createDomainName(w *fakeaws.World, r kindexamples.Resource) string {
	const ownedByAWS = "arn:aws:elasticloadbalancing:us-east-1:999999999999:loadbalancer/app/prod-tls/1"
	useCertificate(w, cmp.Or(r.Certificates()...), ownedByAWS)
	return r.Text("domainName")
}

func listenerOf(w *fakeaws.World, r kindexamples.Resource) *fakeaws.Listener {
	i := slices.IndexFunc(w.Listeners, func(l fakeaws.Listener) bool { return l.ARN == r.Text("listenerArn") })
	return &w.Listeners[i]
}

func useCertificate(w *fakeaws.World, arn, user string) string {
	used := &w.Certificates[slices.IndexFunc(w.Certificates, func(c fakeaws.Certificate) bool { return c.ARN == arn })]
	used.InUseBy = append(used.InUseBy, user)
	return user
}
