package protocol

import (
	"cmp"
	"slices"
	"strings"

	"replaceguard/internal/props"
	"replaceguard/tests/fakeaws"
)

// What is put in or on a resource from outside, and has no type in pulumi-aws.
const (
	pushedImage = "outside:ecr:Image"
	protection  = "outside:any:Protection"
)

func lastSegment(arn string) string { return arn[strings.LastIndex(arn, "/")+1:] }

// createStored is create for the kinds that have contents, protection or a service to themselves.
func createStored(w *fakeaws.World, r resource, in props.Value) string {
	text := func(key string) string { return in.Get(key).Text() }
	name := cmp.Or(text("name"), r.name)
	listed := func(names *[]string) string {
		*names = append(*names, name)
		return name
	}
	add := func(names *[]string, name string) { *names = append(*names, name) }
	switch module, _, _ := strings.Cut(r.typ.Module().Name().String(), "/"); module + ":" + r.kind() {
	case "s3:Bucket", "s3:BucketV2":
		w.AddBucket(text("bucket")).Versioned = in.Get("versioned").True()
		return text("bucket")
	case "s3:BucketObjectv2":
		bucket := w.AddBucket(text("bucket"))
		bucket.Objects = append(bucket.Objects, fakeaws.Object{Key: text("key"), Version: text("versionId")})
		return text("key")
	case "ecr:Repository":
		w.AddRepository(name)
		return name
	case "ecr:Image":
		add(w.AddRepository(text("repository")), r.name)
	case "route53:Zone":
		return w.AddZone(fakeaws.Zone{Name: name})
	case "route53:Record":
		zone := w.Zones[text("zoneId")]
		zone.Records = append(zone.Records, fakeaws.Record{Name: name, Type: text("type")})
	case "dynamodb:Table":
		w.AddTable(name, in.Get("deletionProtectionEnabled").True())
		return name
	case "any:Protection":
		protect(w, text("of"))
	case "ec2:Vpc":
		return w.AddVPC()
	case "ec2:InternetGateway":
		return w.AddVPCPart("igw", text("vpcId"))
	case "ec2:RouteTable":
		return w.AddVPCPart("rtb", text("vpcId"))
	case "iam:Policy":
		return w.AddPolicy(name)
	case "iam:Role", "iam:User":
		w.AddEntity(r.kind(), name).Attached = in.Get("managedPolicyArns").Texts()
		return name
	case "iam:RolePolicyAttachment":
		add(&w.AddEntity("Role", text("role")).Attached, text("policyArn"))
	case "iam:RolePolicy":
		add(&w.AddEntity("Role", text("role")).Inline, name)
		return text("role") + ":" + name
	case "iam:AccessKey":
		add(&w.AddEntity("User", text("user")).AccessKeys, "AKIA"+r.name)
		return "AKIA" + r.name
	case "ecs:Cluster":
		return w.ClusterARN(name)
	case "ecs:CapacityProvider":
		return w.AddCapacityProvider(name)
	case "ecs:ClusterCapacityProviders":
		add(&w.AddCluster(r.name).Providers, lastSegment(cmp.Or(in.Get("capacityProviders").Texts()...)))
		return r.name
	case "batch:ComputeEnvironment":
		return listed(&w.Environments)
	case "batch:JobQueue":
		return w.AddQueue(fakeaws.Queue{Name: name, Environment: cmp.Or(in.Get("computeEnvironmentOrders").Texts()...)})
	case "ec2:LaunchConfiguration":
		return listed(&w.LaunchConfigurations)
	case "rds:OptionGroup":
		return listed(&w.OptionGroups)
	case "elasticache:SubnetGroup":
		return listed(&w.CacheSubnetGroups)
	case "elasticache:ParameterGroup":
		return listed(&w.CacheParameterGroups)
	case "elasticache:Cluster":
		return w.AddCache(fakeaws.Cache{Name: r.name, SubnetGroup: text("subnetGroupName"), ParameterGroup: text("parameterGroupName")})
	case "cloudwatch:EventRule":
		id := strings.TrimPrefix(text("eventBusName")+"/"+name, "/")
		w.AddRule(id)
		return id
	case "cloudwatch:EventTarget":
		add(w.AddRule(strings.TrimPrefix(text("eventBusName")+"/"+text("rule"), "/")), text("targetId"))
	}
	return ""
}

func protect(w *fakeaws.World, id string) {
	if i := slices.IndexFunc(w.Databases, func(d fakeaws.Database) bool { return d.Name == id }); i >= 0 {
		w.Databases[i].Protected = true
	} else if i := slices.IndexFunc(w.DBClusters, func(c fakeaws.DBCluster) bool { return c.Name == id }); i >= 0 {
		w.DBClusters[i].Protected = true
	} else if i := slices.IndexFunc(w.Balancers, func(b fakeaws.Balancer) bool { return b.ARN == id }); i >= 0 {
		w.Balancers[i].Protected = true
	} else {
		w.AddTable(id, true)
	}
}
