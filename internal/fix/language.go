package fix

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf16"
)

// Language has the syntax of three resource options in one programming language, so that a fix can be pasted.
type Language struct{ aliases, importID, ignoreChanges string }

var (
	// defaultLanguage suits TypeScript, JavaScript and YAML alike.
	defaultLanguage = Language{"aliases: [%s]", "import: %s", "ignoreChanges: [%s]"}
	languages       = map[string]Language{
		"python": {"aliases=[%s]", "import_=%s", "ignore_changes=[%s]"},
		"go": {
			"pulumi.Aliases([]pulumi.Alias{{URN: pulumi.URN(%s)}})",
			"pulumi.Import(pulumi.ID(%s))",
			"pulumi.IgnoreChanges([]string{%s})",
		},
		"dotnet": {"Aliases = { new Alias { Urn = %s } }", "ImportId = %s", "IgnoreChanges = { %s }"},
		"java":   {".aliases(Alias.withUrn(%s))", ".importId(%s)", ".ignoreChanges(%s)"},
	}
)

// LanguageOf returns the language for the `runtime` in Pulumi.yaml, or TypeScript's syntax for any other value.
func LanguageOf(runtime string) Language { return cmp.Or(languages[runtime], defaultLanguage) }

// Alias returns the option that gives a resource its former URN, with ignoreChanges for the kept properties, if any.
func (l Language) Alias(urn string, kept ...string) string {
	option := fmt.Sprintf(l.aliases, literals(urn))
	if len(kept) > 0 {
		option += " and " + fmt.Sprintf(l.ignoreChanges, literals(kept...))
	}
	return option
}

// Import returns the option that imports the existing resource with this id.
func (l Language) Import(id string) string { return fmt.Sprintf(l.importID, literals(id)) }

// colourTags escapes the markers that the Pulumi CLI would take for colours, and so not print.
// A program that has the escaped form in a string literal still gets the original text.
var colourTags = strings.NewReplacer("<{%", `\u003c{%`, "%}>", `%}\u003e`)

// literals returns the texts as string literals, separated by commas. It uses JSON's syntax, which all of these
// languages accept, and escapes the characters that a terminal would not show.
func literals(texts ...string) string {
	var list strings.Builder
	encoder := json.NewEncoder(&list)
	encoder.SetEscapeHTML(false)
	for _, text := range texts {
		_ = encoder.Encode(text)
	}
	var visible strings.Builder
	for _, r := range strings.ReplaceAll(strings.TrimSpace(list.String()), "\n", ", ") {
		if unicode.IsGraphic(r) || utf16.RuneLen(r) > 1 {
			visible.WriteRune(r)
		} else {
			fmt.Fprintf(&visible, `\u%04x`, r)
		}
	}
	return colourTags.Replace(visible.String())
}

// ShellWord quotes text for a POSIX shell, which would otherwise expand the `$` in a URN.
func ShellWord(text string) string { return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'" }
