package fakeaws

import (
	"cmp"
	"fmt"
)

// These are the defaults of a World and its resources.
const (
	Account       = "123456789012"
	Region        = "us-east-1"
	DefaultVPC    = "vpc-0000000000000000d"
	DefaultSubnet = "subnet-0000000000000000d"
)

// World is one region of one account. Its zero value is empty and ready. Once served, change it through Server.Edit.
type World struct {
	Account, Region string
	// AccessKey, if set, is a key that belongs to this account.
	AccessKey string
	Roles     []Role

	Groups            []Group
	Subnets           []Subnet
	Interfaces        []Interface
	Endpoints         []Endpoint
	Instances         []Instance
	AutoScalingGroups []AutoScalingGroup
	LaunchTemplates   []LaunchTemplate
	Addresses         []Address
	PrefixLists       []PrefixList

	// Clusters holds ECS clusters by name.
	Clusters  map[string]*Cluster
	Functions []Function

	Balancers    []Balancer
	Listeners    []Listener
	TargetGroups []TargetGroup
	Certificates []Certificate

	Databases                                                   []Database
	DBClusters                                                  []DBCluster
	DBSubnetGroups, DBParameterGroups, DBClusterParameterGroups []string

	// Families has the family of each parameter group whose family matters, by the group's name.
	Families map[string]string

	OptionGroups []string
	Snapshots    []Snapshot

	VPCs                                                  []string
	VPCParts                                              []VPCPart
	CapacityProviders, LaunchConfigurations, Environments []string
	Queues                                                []Queue
	Caches                                                []Cache
	CacheSubnetGroups, CacheParameterGroups               []string

	// SharedVPCs has the account that owns each of the VPCs that is not the world's own.
	SharedVPCs map[string]string

	// S3, Route 53 and IAM are global, so every region of an account is served from its first World.
	Buckets  map[string]*Bucket
	Zones    map[string]*Zone
	Entities map[string]*Entity
	Policies []string

	Repositories, Rules map[string]*[]string
	// LogGroups names log groups about which nothing else matters. One with a size is a Store.
	LogGroups []string

	// Stores has the resources that have a StoreType. Backups has the copies of those and of any other resource.
	Stores  []*Store
	Backups []Backup

	// Tags has the tags that only the tagging API returns, such as a load balancer's, by the resource's ARN.
	Tags map[string]*map[string]string

	// Quotas has the quotas that differ from AWS's defaults, by their code or their key in IAM's account summary.
	Quotas map[string]int

	serial     int
	groupNames map[string]string
}

func (w *World) account() string { return cmp.Or(w.Account, Account) }
func (w *World) region() string  { return cmp.Or(w.Region, Region) }

func (w *World) arn(service, resource string) string {
	return "arn:aws:" + service + ":" + w.region() + ":" + w.account() + ":" + resource
}

// hex returns the digits of a new id. A world in another region or account than the default counts from another
// number, so that its ids differ from those of the default world.
func (w *World) hex(digits int) string {
	first := 0xa0000
	if w.region() != Region {
		first += 0x10000000
	}
	if w.account() != Account {
		first += 0x20000000
	}
	w.serial++
	return fmt.Sprintf("%0*x", digits, first+w.serial)
}

func (w *World) id(given, prefix string) string {
	if given != "" {
		return given
	}
	return prefix + "-" + w.hex(17)
}

func (w *World) uuid() string { return "00000000-0000-4000-8000-" + w.hex(12) }

// entry returns the value under a key, and adds a zero value if the key is new.
func entry[T any](things *map[string]*T, key string) *T {
	if *things == nil {
		*things = map[string]*T{}
	}
	if (*things)[key] == nil {
		(*things)[key] = new(T)
	}
	return (*things)[key]
}

func orDefaultSubnet(subnets []string) []string {
	if len(subnets) == 0 {
		return []string{DefaultSubnet}
	}
	return subnets
}
