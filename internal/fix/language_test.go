package fix

import (
	"testing"

	"github.com/stretchr/testify/assert"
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

func TestAShellWordHidesQuotesAndDollars(t *testing.T) {
	assert.Equal(t, `'a$b::it'\''s'`, ShellWord("a$b::it's"))
}
