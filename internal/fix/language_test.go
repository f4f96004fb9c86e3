package fix

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"gopkg.in/yaml.v3"

	"replaceguard/internal/safetext"
)

func TestAnOptionIsSpelledForItsRuntime(t *testing.T) {
	const urn = `urn:a$b::"x" <y>\`
	const quoted = `"urn:a$b::\"x\" <y>\\"`
	for runtime, want := range map[string][2]string{
		"nodejs": {`aliases: [` + quoted + `] and ignoreChanges: ["a", "b"]`, `import: "id"`},
		"":       {`aliases: [` + quoted + `] and ignoreChanges: ["a", "b"]`, `import: "id"`},
		"python": {`aliases=[` + quoted + `] and ignore_changes=["a", "b"]`, `import_="id"`},
		"go":     {`pulumi.Aliases([]pulumi.Alias{{URN: pulumi.URN(` + quoted + `)}}) and pulumi.IgnoreChanges([]string{"a", "b"})`, `pulumi.Import(pulumi.ID("id"))`},
		"dotnet": {`Aliases = { new Alias { Urn = ` + quoted + ` } } and IgnoreChanges = { "a", "b" }`, `ImportId = "id"`},
		"java":   {`.aliases(Alias.withUrn(` + quoted + `)) and .ignoreChanges("a", "b")`, `.importId("id")`},
	} {
		language := LanguageOf(runtime)
		assert.Equal(t, want, [2]string{language.Alias(urn, "a", "b"), language.Import("id")}, runtime)
	}
}

func TestAnAliasIsPastedAsItIsShown(t *testing.T) {
	for _, name := range []string{`say "hi"`, `corp\test`, "a\tb\nc", "\x7f\u009b\u202e", "<{%reset%}>", "日本 😀", "\U000e0001"} {
		var pasted struct{ Aliases []string }
		require.NoError(t, yaml.Unmarshal([]byte(safetext.Line(LanguageOf("yaml").Alias("urn::"+name))), &pasted), name)
		assert.Equal(t, []string{"urn::" + name}, pasted.Aliases)
	}
}

func TestEachLanguageGetsEscapesThatItReads(t *testing.T) {
	// U+E0001 is an invisible character above U+FFFF.
	const name = "\x7f\U000e0001 a$b ${c} $$d"
	for runtime, want := range map[string]string{
		"nodejs": `"\u007f\udb40\udc01 a$b ${c} $$d"`,
		"java":   `"\u007f\udb40\udc01 a$b ${c} $$d"`,
		"python": `"\u007f\U000e0001 a$b ${c} $$d"`,
		"go":     `"\u007f\U000e0001 a$b ${c} $$d"`,
		"dotnet": `"\u007f\U000e0001 a$b ${c} $$d"`,
		"yaml":   `"\u007f\U000e0001 a$b $${c} $$$$d"`,
	} {
		assert.Contains(t, safetext.Line(LanguageOf(runtime).Alias(name)), want, runtime)
	}
}

func TestAShellWordHidesQuotesAndDollars(t *testing.T) {
	assert.Equal(t, `'a$b::it'\''s'`, ShellWord("a$b::it's"))
}

func TestAFixWithACommandForACIRunnerCanStillBePasted(t *testing.T) {
	const urn = "urn:pulumi:dev::shop::a:b:C::##[error]"
	for want, got := range map[string]string{
		`aliases: ["urn:pulumi:dev::shop::a:b:C::##\u005berror]"]`: LanguageOf("yaml").Alias(urn),
		`$'urn:pulumi:dev::shop::a:b:C::\x23\x23[error]'`:          ShellWord(urn),
	} {
		assert.Equal(t, want, got)
		assert.Equal(t, got, safetext.Line(got), "the printer must find nothing left to escape")
	}
}
