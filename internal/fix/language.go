package fix

import (
	"cmp"
	"encoding/json"
	"fmt"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf16"

	"replaceguard/internal/safetext"
)

// Language has the syntax of three resource options in one programming language, so that a fix can be pasted.
type Language struct {
	aliases, importID, ignoreChanges string
	// Transform names what registers a resource transform. It is empty for YAML, which has none.
	Transform string
	// hasLongEscape is set when a string literal can have \U0001F600. JavaScript and Java need two \u escapes for that.
	hasLongEscape bool
	// interpolates is set when a string literal takes ${name} for a reference.
	interpolates bool
}

var (
	// defaultLanguage suits TypeScript and JavaScript.
	defaultLanguage = Language{
		aliases: "aliases: [%s]", importID: "import: %s", ignoreChanges: "ignoreChanges: [%s]",
		Transform: "`pulumi.runtime.registerResourceTransform`",
	}
	languages = map[string]Language{
		"yaml": {aliases: "aliases: [%s]", importID: "import: %s", ignoreChanges: "ignoreChanges: [%s]", hasLongEscape: true, interpolates: true},
		"python": {
			aliases: "aliases=[%s]", importID: "import_=%s", ignoreChanges: "ignore_changes=[%s]",
			Transform: "`pulumi.runtime.register_resource_transform`", hasLongEscape: true,
		},
		"go": {
			aliases: "pulumi.Aliases([]pulumi.Alias{{URN: pulumi.URN(%s)}})", importID: "pulumi.Import(pulumi.ID(%s))",
			ignoreChanges: "pulumi.IgnoreChanges([]string{%s})", Transform: "`ctx.RegisterResourceTransform`", hasLongEscape: true,
		},
		"dotnet": {
			aliases: "Aliases = { new Alias { Urn = %s } }", importID: "ImportId = %s", ignoreChanges: "IgnoreChanges = { %s }",
			Transform: "the parent's `ResourceTransforms` option", hasLongEscape: true,
		},
		"java": {
			aliases: ".aliases(Alias.withUrn(%s))", importID: ".importId(%s)", ignoreChanges: ".ignoreChanges(%s)",
			Transform: "the parent's `resourceTransforms` option",
		},
	}
)

// LanguageOf returns the language for the `runtime` in Pulumi.yaml, or TypeScript's syntax for any other value.
func LanguageOf(runtime string) Language { return cmp.Or(languages[runtime], defaultLanguage) }

// Alias returns the option that gives a resource its former URN, with ignoreChanges for the kept properties, if any.
func (l Language) Alias(urn string, kept ...string) string {
	option := fmt.Sprintf(l.aliases, l.literals(urn))
	if len(kept) > 0 {
		option += " and " + fmt.Sprintf(l.ignoreChanges, l.literals(kept...))
	}
	return option
}

// Import returns the option that imports the existing resource with this id.
func (l Language) Import(id string) string { return fmt.Sprintf(l.importID, l.literals(id)) }

// colourTags escapes the markers that the Pulumi CLI would take for colours, and so not print.
// A program that has the escaped form in a string literal still gets the original text.
var colourTags = strings.NewReplacer("<{%", `\u003c{%`, "%}>", `%}\u003e`)

// literals returns the texts as string literals, separated by commas. It uses JSON's syntax, which all of these
// languages accept, and escapes the characters that a terminal would not show.
func (l Language) literals(texts ...string) string {
	var list strings.Builder
	encoder := json.NewEncoder(&list)
	encoder.SetEscapeHTML(false)
	for _, text := range texts {
		_ = encoder.Encode(text)
	}
	var visible strings.Builder
	for _, r := range strings.ReplaceAll(strings.TrimSpace(list.String()), "\n", ", ") {
		visible.WriteString(l.spell(r))
	}
	text := safetext.RespellLogCommands(colourTags.Replace(visible.String()), `\u005b`)
	if l.interpolates {
		return interpolation.ReplaceAllStringFunc(text, func(match string) string { return strings.ReplaceAll(match, "$", "$$") })
	}
	return text
}

// interpolation matches the dollar signs that Pulumi YAML would not take as text. A single one, as in a child's URN, is text.
var interpolation = regexp.MustCompile(`\$+\{|\$\$+`)

func (l Language) spell(r rune) string {
	switch {
	case unicode.IsGraphic(r):
		return string(r)
	case utf16.RuneLen(r) == 1:
		return fmt.Sprintf(`\u%04x`, r)
	case l.hasLongEscape:
		return fmt.Sprintf(`\U%08x`, r)
	}
	high, low := utf16.EncodeRune(r)
	return fmt.Sprintf(`\u%04x\u%04x`, high, low)
}
