package analyzer

import (
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/propertyrpc"
	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/grpc/mem"
	"google.golang.org/protobuf/proto"

	"replaceguard/internal/props/propstest"
)

func encodedStack(t testing.TB) (*pulumirpc.AnalyzeStackRequest, []byte) {
	values := propertyrpc.Marshal(propstest.Parse(`{id: UNKNOWN, tags: {a: !secret [1, true, null]}}`).AsMap())
	stack := &pulumirpc.AnalyzeStackRequest{Resources: []*pulumirpc.AnalyzerResource{{Urn: "bare"}, {
		Urn: "web", Properties: values, Dependencies: []string{"a", "b"},
		Options:              &pulumirpc.AnalyzerResourceOptions{DeleteBeforeReplaceDefined: true},
		Provider:             &pulumirpc.AnalyzerProviderResource{Urn: "aws", Properties: values},
		PropertyDependencies: map[string]*pulumirpc.AnalyzerPropertyDependencies{"tags": {Urns: []string{"a"}}},
	}}}
	encoded, err := proto.Marshal(stack)
	require.NoError(t, err)
	return stack, encoded
}

func TestShallowCodecLosesNothing(t *testing.T) {
	want, encoded := encodedStack(t)
	got := &pulumirpc.AnalyzeStackRequest{}
	require.NoError(t, newShallowCodec().Unmarshal(mem.BufferSlice{mem.SliceBuffer(encoded[:9]), mem.SliceBuffer(encoded[9:])}, got))
	web := got.GetResources()[1]
	assert.Empty(t, web.GetProperties().GetFields(), "the properties must stay encoded")
	web.Properties, web.Provider.Properties = properties(web.GetProperties()).Struct(), properties(web.GetProvider().GetProperties()).Struct()
	assert.True(t, proto.Equal(want, got), "%v", got)
}

func FuzzShallowCodec(f *testing.F) {
	_, encoded := encodedStack(f)
	f.Add(encoded)
	f.Add(encoded[:len(encoded)-1])
	f.Add([]byte("\x08\x01\x8a\x00\x00"))
	f.Fuzz(func(t *testing.T, data []byte) {
		full, shallow := &pulumirpc.AnalyzeStackRequest{}, &pulumirpc.AnalyzeStackRequest{}
		err := unmarshalShallow(data, shallow.ProtoReflect())
		if proto.Unmarshal(data, full) != nil {
			return
		}
		require.NoError(t, err)
		require.Len(t, shallow.GetResources(), len(full.GetResources()))
		for i, resource := range full.GetResources() {
			assert.Equal(t, resource.GetUrn(), shallow.GetResources()[i].GetUrn())
		}
	})
}
