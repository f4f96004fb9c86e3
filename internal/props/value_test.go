package props_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/sig"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/protobuf/proto"

	"replaceguard/internal/props"
	"replaceguard/internal/props/propstest"
)

var signatures = strings.NewReplacer(
	"SECRET", `"`+sig.Key+`":"`+sig.Secret+`"`,
	"OUTPUT", `"`+sig.Key+`":"`+sig.OutputValue+`"`,
	"UNKNOWN", `"`+sig.UnknownStringValue+`"`,
)

func fromJSON(text string) props.Value { return props.FromJSON([]byte(signatures.Replace(text))) }

func TestEveryWireForm(t *testing.T) {
	type reading struct {
		text, display                      string
		absent, unknown, secret, encrypted bool
	}
	for wire, want := range map[string]reading{
		`"web"`:                                  {text: "web", display: "web"},
		`443`:                                    {text: "443", display: "443"},
		`false`:                                  {text: "false", display: "false"},
		`null`:                                   {absent: true},
		`not json`:                               {absent: true},
		`UNKNOWN`:                                {display: "[unknown]", unknown: true},
		`{SECRET,"value":"pw"}`:                  {text: "pw", display: "[secret]", secret: true},
		`{SECRET,"value":{SECRET,"value":"pw"}}`: {text: "pw", display: "[secret]", secret: true},
		`{SECRET,"value":UNKNOWN}`:               {display: "[secret]", secret: true, unknown: true},
		`{SECRET,"plaintext":"\"pw\""}`:          {text: "pw", display: "[secret]", secret: true},
		`{SECRET,"ciphertext":"v1:abc"}`:         {display: "[secret]", secret: true, encrypted: true},
		`{OUTPUT,"value":"web"}`:                 {text: "web", display: "web"},
		`{OUTPUT,"value":"pw","secret":true}`:    {text: "pw", display: "[secret]", secret: true},
		`{OUTPUT,"dependencies":["urn:pulumi:"]}`: {display: "[unknown]", unknown: true},
	} {
		v := fromJSON(wire)
		assert.Equal(t, want, reading{v.Text(), v.Display(), v.Absent(), v.Unknown(), v.Secret(), v.Sealed()}, wire)
	}
}

func TestWhatIsInsideInheritsFromItsContainer(t *testing.T) {
	assert.Equal(t, props.Redacted, propstest.Value(`!secret {a: [{b: pw}]}`).Get("a").Items()[0].Get("b").Display())
	assert.True(t, propstest.Value(`{a: UNKNOWN}`).Get("a").Get("b").Unknown())
	assert.True(t, fromJSON(`{SECRET,"ciphertext":"v1:abc"}`).Get("a").Sealed())
	assert.Equal(t, props.Redacted, propstest.Value(`!secret '[{"externalId": "pw"}]'`).Expand().Items()[0].Get("externalId").Display())
}

func TestAWrongTypeReadsAsEmpty(t *testing.T) {
	assert.True(t, propstest.Value(`[a]`).Get("a").Absent())
	assert.Empty(t, propstest.Value(`{a: b}`).Items())
	assert.Empty(t, propstest.Value(`{a: b}`).Text())
	assert.Empty(t, propstest.Value(`text`).Keys())
	_, whole := propstest.Value(`1.5`).Int()
	assert.False(t, whole)
}

func TestExpandLeavesOtherTextAlone(t *testing.T) {
	for _, text := range []string{"123456789012", "true", `"quoted"`, "{broken", "us-east-1"} {
		assert.Equal(t, text, props.String(text).Expand().Text())
	}
}

func TestTextsSkipDefaultsUnknownsAndRepeats(t *testing.T) {
	assert.Equal(t, []string{"1", "a", "b"}, propstest.Value(`{x: [b, !secret a, UNKNOWN, null, ""], y: {z: b, n: 1}, __defaults: [y]}`).Texts())
}

func TestEqual(t *testing.T) {
	for _, c := range []struct {
		a, b  string
		equal bool
	}{
		{`{a: [1, x], __defaults: [a]}`, `{a: !secret [1, x], b: null}`, true},
		{`[a, b]`, `[b, a]`, false},
		{`{a: 1}`, `{a: 1, b: 2}`, false},
		{`[]`, ``, false},
		{`{}`, `[]`, false},
		{`[UNKNOWN]`, `[UNKNOWN]`, false},
	} {
		assert.Equal(t, c.equal, propstest.Value(c.a).Equal(propstest.Value(c.b)), "%s, %s", c.a, c.b)
		assert.Equal(t, c.equal, propstest.Value(c.b).Equal(propstest.Value(c.a)), "%s, %s", c.b, c.a)
	}
}

func TestEditsKeepSecretsAndLeaveTheOriginal(t *testing.T) {
	original := propstest.Value(`{open: 1, hidden: !secret {list: [pw]}, later: UNKNOWN}`)
	items := original.Get("hidden").Get("list")
	edited := original.With("open", props.Value{}).With("moved", props.List(items.Items())).With("whole", items.WithItems(items.Items()))
	assert.Equal(t, propstest.Parse(`{hidden: !secret {list: [pw]}, later: UNKNOWN, moved: [!secret pw], whole: !secret [pw]}`), propstest.Returned(edited))
	assert.Equal(t, []string{"hidden", "later", "open"}, original.Keys())
}

func TestAPackedObjectReadsLikeADecodedOne(t *testing.T) {
	const text = `{"":"unnamed","id":"sg-1","none":null,"rules":[{"port":22,"source":{SECRET,"value":"pw"}}]}`
	decoded, packed := fromJSON(text), props.LazyJSON([]byte(signatures.Replace(text)))()
	assert.True(t, packed.Equal(decoded))
	assert.Equal(t, []string{"unnamed", "sg-1"}, []string{packed.Get("").Text(), packed.Get("id").Text()})
	assert.True(t, packed.Get("none").Absent() && packed.Get("missing").Absent() && !packed.Absent())
	assert.Equal(t, propstest.Returned(decoded.With("id", props.Number(1))), propstest.Returned(packed.With("id", props.Number(1))))
	assert.Equal(t, []string{"pw"}, props.List(slices.Collect(packed.Secrets())).Texts())
	assert.Equal(t, packed.Texts(), props.List(slices.Collect(packed.SecretIf(true).Secrets())).Texts())
}

func FuzzValue(f *testing.F) {
	for _, seed := range []string{
		`{"a":[1,{SECRET,"value":{"b":UNKNOWN}}],"__defaults":["a"]}`, `{"a":{SECRET,"plaintext":"{\"b\":[null]}"}}`,
		`{"a":{SECRET},"b":{OUTPUT,"value":{SECRET,"ciphertext":1}}}`, `{"id":"sg-1","":{}}`, `[`,
	} {
		f.Add(signatures.Replace(seed))
	}
	f.Fuzz(func(t *testing.T, text string) {
		v := props.Value{}.With("root", props.FromJSON([]byte(text)))
		encoded, err := proto.Marshal(v.Struct())
		require.NoError(t, err)
		again := props.Packed(encoded)
		assert.Equal(t, v.Keys(), again.Keys())
		assert.Len(t, slices.Collect(again.Secrets()), len(slices.Collect(v.Secrets())))
		assert.Equal(t, props.FromJSON([]byte(text)).Texts(), props.LazyJSON([]byte(text))().Texts())
		assert.NotPanics(t, func() { props.Packed([]byte(text)).Texts() }, "bytes that are no Struct")
		assert.Equal(t, v.Texts(), again.Texts())
		unreadable := v.Has(func(leaf props.Value) bool { return leaf.Unknown() || leaf.Sealed() })
		assert.Equal(t, !unreadable, v.Equal(again))
		for leaf := range v.SecretIf(true).Leaves() {
			assert.Equal(t, props.Redacted, leaf.Display())
		}
	})
}
