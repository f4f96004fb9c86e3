package protocol

import (
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"
)

var (
	vpcSubnet   = declare("aws:ec2/subnet:Subnet", "net", "vpcId: vpc-0000000000000000d, cidrBlock: 10.0.1.0/24")
	certificate = declare("aws:acm/certificate:Certificate", "cert", "domainName: shop.example.com")
	front       = balancer("front", "")
	https       = declare("aws:lb/listener:Listener", "https", "loadBalancerArn: $front, certificateArn: $cert")
)

func TestTargetGroupsUnderEveryToken(t *testing.T) {
	for _, module := range []string{"lb", "alb", "elasticloadbalancingv2", "applicationloadbalancing"} {
		typed := func(token, name, inputs string) resource {
			return declare(tokens.Type("aws:"+module+"/"+token), name, inputs)
		}
		auto := typed("targetGroup:TargetGroup", "targets", "port: 80, protocol: HTTP")
		named, other := auto.set("name: targets"), auto.named("other")
		listener := typed("listener:Listener", "http", "loadBalancerArn: $front, defaultActions: [{targetGroupArn: $targets}]")
		weighted := typed("listenerRule:ListenerRule", "canary", "listenerArn: $http, actions: [{forward: {targetGroups: [{arn: $other}, {arn: $targets}]}}]")
		t.Run(module, scenarios{
			"a fixed name": {
				before: stack{front, named, listener}, change: stack{named.replacedBy("port: 8080")},
				want: blocks("delete-blocked", "targets", "`port`", "this stack: http", "2 minutes", "ResourceInUse", "6 characters"),
			},
			"a generated name": {before: stack{front, auto, listener}, change: stack{auto.replacedBy("port: 8080")}},
			"an outside rule with weights": {
				before: stack{front, auto, other, listener}, outside: stack{weighted}, change: stack{auto.replacedBy("port: 8080")},
				want: blocks("delete-blocked", "targets", "listener rule", "!this stack: http"),
			},
			"a name in use": {outside: stack{named.named("existing")}, change: stack{named}, want: blocks("name-collision", "targets")},
			"a service that names it": {
				before: stack{auto}, outside: stack{service("api", "").set("loadBalancers: [{targetGroupArn: $targets}]")}, change: stack{auto.removed()},
				want: warns("dangling-reference", "targets", "prod/api"),
			},
		}.run)
	}
}

func TestATargetGroupThatChangesItsTokenIsTheSameResource(t *testing.T) {
	legacy := declare("aws:elasticloadbalancingv2/targetGroup:TargetGroup", "legacy", "name: targets, port: 80")
	current := legacy.typed("aws:lb/targetGroup:TargetGroup").named("current")
	scenarios{
		"with an alias":    {before: stack{legacy}, change: stack{legacy.removed(), current.with("alias: legacy")}, offline: true},
		"without an alias": {before: stack{legacy}, change: stack{legacy.removed(), current}, want: blocks("name-collision", "current", string(legacy.urn()))},
	}.run(t)
}

func TestCertificates(t *testing.T) {
	reissued := certificate.replacedBy("domainName: www.example.com")
	cdn := declare("aws:cloudfront/distribution:Distribution", "cdn", "viewerCertificate: {acmCertificateArn: $cert}")
	domain := declare("aws:apigateway/domainName:DomainName", "domain", "domainName: api.example.com, regionalCertificateArn: $cert")
	domainV2 := declare("aws:apigatewayv2/domainName:DomainName", "domain", "domainName: api.example.com, domainNameConfiguration: {certificateArn: $cert}")
	second := certificate.named("second")
	extra := declare("aws:lb/listenerCertificate:ListenerCertificate", "extra", "listenerArn: $https, certificateArn: $second")
	listening := stack{certificate, second, front, https, extra}
	scenarios{
		"a listener follows": {before: listening, change: stack{reissued}},
		"a listener waits": {
			before: listening, change: stack{reissued.with("deleteBeforeReplace: true")}, want: blocks("delete-blocked", "cert", "this stack: https", "20 minutes", "ResourceInUseException"),
		},
		"an outside listener certificate": {
			before: listening[:4], outside: stack{extra}, change: stack{second.removed()}, want: blocks("delete-blocked", "second", "listener certificate"),
		},
		"a renamed listener certificate": {
			before: listening, change: stack{extra.removed(), extra.named("sni")}, want: blocks("silent-delete", "sni", "remove the listener certificate", string(extra.urn())), offline: true,
		},
		"CloudFront follows":              {before: stack{certificate, cdn}, change: stack{reissued}},
		"CloudFront outside":              {before: stack{certificate}, outside: stack{cdn}, change: stack{reissued}, want: blocks("delete-blocked", "cert", "CloudFront distribution Ecdn")},
		"API Gateway lets go late":        {before: stack{certificate, domain}, change: stack{reissued}, want: warns("slow-delete", "cert", "this stack: domain")},
		"API Gateway v2 lets go late":     {before: stack{certificate, domainV2}, change: stack{reissued}, want: warns("slow-delete", "cert", "API Gateway")},
		"API Gateway outside may be gone": {before: stack{certificate}, outside: stack{domain}, change: stack{reissued}, want: warns("delete-blocked", "cert", "API Gateway", "!will")},
		"API Gateway waits": {
			before: stack{certificate, domain}, change: stack{reissued.with("deleteBeforeReplace: true")}, want: blocks("delete-blocked", "cert", "this stack: domain"),
		},
	}.run(t)
}

func TestSubnets(t *testing.T) {
	host := host.set("vpcSecurityGroupIds: null, subnetId: $net")
	widened := vpcSubnet.replacedBy("cidrBlock: 10.0.0.0/23")
	scenarios{
		"an instance is replaced with it": {before: stack{vpcSubnet, host}, change: stack{vpcSubnet.replacedBy("cidrBlock: 10.0.2.0/24"), host.replacedBy("")}},
		"an outside instance": {
			before: stack{vpcSubnet}, outside: stack{host}, change: stack{vpcSubnet.removed()}, want: blocks("delete-blocked", "net", "$host", "20 minutes"),
		},
		"the new range overlaps the old": {
			before: stack{vpcSubnet}, change: stack{widened}, want: blocks("name-collision", "net", "10.0.1.0/24", "InvalidSubnet.Conflict", "deleteBeforeReplace: true"),
		},
		"deleting first makes room": {before: stack{vpcSubnet, host}, change: stack{widened.with("deleteBeforeReplace: true"), host.replacedBy("")}},
		"a range in another VPC":    {outside: stack{vpcSubnet.named("existing").set("vpcId: vpc-1")}, change: stack{vpcSubnet}},
	}.run(t)
}

func TestDatabaseGroups(t *testing.T) {
	for token, holder := range map[tokens.Type]resource{
		"aws:rds/subnetGroup:SubnetGroup":                     database("dbSubnetGroupName: $db"),
		"aws:rds/parameterGroup:ParameterGroup":               database("parameterGroupName: $db"),
		"aws:rds/clusterParameterGroup:ClusterParameterGroup": declare("aws:rds/cluster:Cluster", "orders", "skipFinalSnapshot: true, dbClusterParameterGroupName: $db"),
	} {
		db := declare(token, "db", "name: main")
		t.Run(token.Name().String(), scenarios{
			"a database that waits": {before: stack{db, holder}, change: stack{db.replacedBy("name: next")}, want: blocks("delete-blocked", "db", "this stack: orders", "InvalidDB")},
			"an outside database":   {before: stack{db}, outside: stack{holder}, change: stack{db.removed()}, want: blocks("delete-blocked", "db", "orders", "outside")},
			"a retained database": {
				before: stack{db, holder.with("retainOnDelete: true")}, change: stack{db.removed(), holder.removed()}, want: blocks("delete-blocked", "db", "retained"),
			},
			"removed together": {before: stack{db, holder}, change: stack{db.removed(), holder.removed()}},
			"a name in use":    {outside: stack{db.named("existing")}, change: stack{db}, want: blocks("name-collision", "db", "AlreadyExists")},
		}.apartFromData().run)
	}
	skipped := declare("aws:rds/parameterGroup:ParameterGroup", "db", "skipDestroy: true")
	scenarios{"skipDestroy": {
		before: stack{skipped}, outside: stack{database("parameterGroupName: $db")}, change: stack{skipped.removed()}, offline: true,
	}}.run(t)
}
