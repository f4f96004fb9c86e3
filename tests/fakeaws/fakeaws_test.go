package fakeaws

import (
	"fmt"
	"testing"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/credentials"
	"github.com/aws/aws-sdk-go-v2/service/ec2"
	ec2types "github.com/aws/aws-sdk-go-v2/service/ec2/types"
	"github.com/aws/aws-sdk-go-v2/service/ecs"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// These tests show that the fake refuses what AWS refuses. Without that, the tests that use it could not fail.

func configFor(t *testing.T, world *World) (aws.Config, *Server) {
	server := Start(world)
	t.Cleanup(server.Close)
	return aws.Config{
		Region: Region, BaseEndpoint: &server.URL, Credentials: credentials.NewStaticCredentialsProvider(AccessKey, SecretKey, ""),
		Retryer: func() aws.Retryer { return aws.NopRetryer{} },
	}, server
}

func TestFilters(t *testing.T) {
	config, _ := configFor(t, &World{Groups: []Group{{Name: "web", VPC: "a"}, {Name: "w*b", VPC: "a"}, {Name: "Web", VPC: "b"}}})
	by := func(name string, values ...string) ec2types.Filter {
		return ec2types.Filter{Name: &name, Values: values}
	}
	many := mapped(make([]int, mostFilterValues), func(int) string { return "web" })
	for want, filters := range map[string][]ec2types.Filter{
		"[web]":                 {by("group-name", many...)},
		"[web w*b]":             {by("group-name", "w*b")},
		"[w*b]":                 {by("group-name", `w\*b`)},
		"[web Web]":             {by("group-name", "?eb")},
		"[Web]":                 {by("group-name", "web", "Web"), by("vpc-id", "b")},
		"FilterLimitExceeded":   {by("group-name", many...), by("vpc-id", "a")},
		"InvalidParameterValue": {by("no-such-filter", "a")},
	} {
		reply, err := ec2.NewFromConfig(config).DescribeSecurityGroups(t.Context(), &ec2.DescribeSecurityGroupsInput{Filters: filters})
		if want[0] != '[' {
			assert.ErrorContains(t, err, want+": refused for "+AccessKey)
			continue
		}
		require.NoError(t, err)
		assert.Equal(t, want, fmt.Sprint(mapped(reply.SecurityGroups, func(g ec2types.SecurityGroup) string { return *g.GroupName })))
	}
}

func TestHiddenInterfacesMustBeAskedFor(t *testing.T) {
	config, _ := configFor(t, &World{Interfaces: []Interface{{Hidden: true}, {}}})
	for include, want := range map[bool]int{false: 1, true: 2} {
		reply, err := ec2.NewFromConfig(config).DescribeNetworkInterfaces(t.Context(), &ec2.DescribeNetworkInterfacesInput{IncludeManagedResources: &include})
		require.NoError(t, err)
		assert.Len(t, reply.NetworkInterfaces, want)
	}
}

func TestECSLimits(t *testing.T) {
	world := &World{}
	var arns []string
	for i := range 11 {
		arns = append(arns, world.AddService(Service{Name: fmt.Sprint(i)}))
	}
	config, server := configFor(t, world)
	client := ecs.NewFromConfig(config)

	page, err := client.ListServices(t.Context(), &ecs.ListServicesInput{})
	require.NoError(t, err)
	assert.Equal(t, arns[:10], page.ServiceArns)
	_, err = client.ListServices(t.Context(), &ecs.ListServicesInput{MaxResults: aws.Int32(101)})
	assert.ErrorContains(t, err, "InvalidParameter")
	_, err = client.DescribeServices(t.Context(), &ecs.DescribeServicesInput{Services: arns})
	assert.ErrorContains(t, err, "InvalidParameter")

	server.LimitRates()
	served := 0
	for err = nil; err == nil && served < 10000; served++ {
		_, err = client.ListServices(t.Context(), &ecs.ListServicesInput{})
	}
	assert.ErrorContains(t, err, "ThrottlingException")
	assert.Greater(t, served, 100)
}

func TestRoundTripsCountsOnlyCallsInSequence(t *testing.T) {
	during := func(start, end int64) Call { return Call{Start: time.Unix(start, 0), End: time.Unix(end, 0)} }
	calls := Calls{during(1, 9), during(1, 3), during(2, 4), during(3, 5), during(6, 8), {Start: time.Unix(9, 0)}}
	assert.Equal(t, 3, calls.RoundTrips())
}
