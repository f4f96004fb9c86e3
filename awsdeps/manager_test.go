package awsdeps

import (
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"replaceguard/tests/fakeaws"
)

func TestTagsNameAManager(t *testing.T) {
	const stackName = "aws:cloudformation:stack-name"
	for _, c := range []struct {
		tags tagSet
		want string
	}{
		{nil, ""},
		{tagSet{"Project": "shop", "Stack": "prod", "pulumi:stack": ""}, ""},
		{tagSet{"pulumi:Project": "shop", "pulumi:Stack": "prod"}, "Pulumi stack shop/prod"},
		{tagSet{"pulumi-project": "shop", "PulumiStack": "acme/shop/prod"}, "Pulumi stack acme/shop/prod"},
		{tagSet{"pulumi_project": "shop"}, "Pulumi project shop"},
		{tagSet{"sst:app": "shop", "sst:stage": "prod", stackName: "prod-shop-api"}, "SST app shop stage prod"},
		{tagSet{stackName: "nodes", "pulumi:stack": "prod"}, "CloudFormation stack nodes"},
		{tagSet{"kubernetes.io/service-name": "shop/front", "kubernetes.io/cluster/prod": "owned"}, "Kubernetes service shop/front in cluster prod"},
		{tagSet{"service.k8s.aws/stack": "shop/front", "pulumi:stack": "prod"}, "Kubernetes service shop/front"},
		{tagSet{"ingress.k8s.aws/stack": "shop/front", "elbv2.k8s.aws/cluster": "prod"}, "Kubernetes ingress shop/front in cluster prod"},
		{tagSet{"cluster.k8s.amazonaws.com/name": "prod"}, "Kubernetes cluster prod"},
		{tagSet{"kubernetes.io/cluster/prod": "shared"}, ""},
	} {
		assert.Equal(t, c.want, c.tags.managedBy(), c.tags)
	}
}

func TestHoldersThatComeWithTheirTagsTakeNoCall(t *testing.T) {
	tags := map[string]string{"pulumi:stack": "prod"}
	world := &fakeaws.World{}
	world.AddGroup(fakeaws.Group{ID: web})
	world.AddGroup(fakeaws.Group{Tags: tags, Ingress: []fakeaws.Rule{{Source: web}}})
	world.AddInterface(fakeaws.Interface{Groups: inWeb, Tags: tags})
	world.AddInstance(fakeaws.Instance{Groups: inWeb, Tags: tags})
	world.AddEndpoint(fakeaws.Endpoint{Groups: inWeb, Tags: tags})

	holders := usageOf(t, serve(t, world), SecurityGroupHolders, web).Holders

	require.Len(t, holders, 4)
	for _, holder := range holders {
		assert.Equal(t, "Pulumi stack prod", holder.ManagedBy, holder.Type)
	}
}

func TestFillManagedByMakesOneCallAndOnlyWhereTheProviderWould(t *testing.T) {
	world := &fakeaws.World{}
	var holders []*Holder
	for i := range 150 {
		holders = append(holders, &Holder{ID: world.AddFunction(fakeaws.Function{Name: "f" + strconv.Itoa(1000+i)})})
		world.Tag(holders[i].ID, map[string]string{"sst:app": "shop"})
	}
	server := serve(t, world)
	settings := settingsFor(server.URL)
	delete(settings.Endpoints, "resourcegroupstaggingapi")
	t.Setenv("AWS_ENDPOINT_URL", server.URL)
	withoutEndpoint, err := Connect(t.Context(), settings, Options{})
	require.NoError(t, err)

	withoutEndpoint.FillManagedBy(t.Context(), holders)
	connect(t, server, Options{}).FillManagedBy(t.Context(), []*Holder{{ID: "eni-1"}, {ID: "arn:aws:iam::123456789012:role/app"}})
	assert.Empty(t, server.Calls())

	connect(t, server, Options{}).FillManagedBy(t.Context(), holders)
	assert.Len(t, server.Calls(), 1)
	assert.Equal(t, []string{"SST app shop", ""}, []string{holders[99].ManagedBy, holders[100].ManagedBy})
}

func TestFillManagedByDoesNotAskAgainAfterAFailure(t *testing.T) {
	for name, fault := range map[string]fakeaws.Fault{"denied": {Code: "AccessDeniedException"}, "never answered": {Hang: true}} {
		t.Run(name, func(t *testing.T) {
			world := &fakeaws.World{}
			holders := []*Holder{{ID: world.AddFunction(fakeaws.Function{Name: "report"})}}
			server := serve(t, world)
			server.Inject(fault)
			client := connect(t, server, Options{})
			client.FillManagedBy(t.Context(), holders)
			server.Reset()

			client.FillManagedBy(t.Context(), holders)

			assert.Empty(t, server.Calls())
		})
	}
}
