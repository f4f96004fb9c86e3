package fix

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf16"
)

// Language spells resource options as a project's runtime takes them.
type Language struct{ alias, adopt, ignore string }

// The first suits TypeScript, JavaScript and YAML alike.
var (
	usual     = Language{"aliases: [%s]", "import: %s", "ignoreChanges: [%s]"}
	languages = map[string]Language{
		"python": {"aliases=[%s]", "import_=%s", "ignore_changes=[%s]"},
		"go":     {"pulumi.Aliases([]pulumi.Alias{{URN: pulumi.URN(%s)}})", "pulumi.Import(pulumi.ID(%s))", "pulumi.IgnoreChanges([]string{%s})"},
		"dotnet": {"Aliases = { new Alias { Urn = %s } }", "ImportId = %s", "IgnoreChanges = { %s }"},
		"java":   {".aliases(Alias.withUrn(%s))", ".importId(%s)", ".ignoreChanges(%s)"},
	}
)

// LanguageOf takes the `runtime` of a project, or "".
func LanguageOf(runtime string) Language { return cmp.Or(languages[runtime], usual) }

// Alias returns the option that gives a resource a former URN, and keeps some of its properties as they are.
func (l Language) Alias(urn string, kept ...string) string {
	option := fmt.Sprintf(l.alias, literals(urn))
	if len(kept) > 0 {
		option += " and " + fmt.Sprintf(l.ignore, literals(kept...))
	}
	return option
}

// Import returns the option that adopts what exists.
func (l Language) Import(id string) string { return fmt.Sprintf(l.adopt, literals(id)) }

// colourTags spells the CLI's colour markers so that it prints them, and a program still reads the same text.
var colourTags = strings.NewReplacer("<{%", `\u003c{%`, "%}>", `%}\u003e`)

// literals uses JSON's strings, which each of these languages reads alike.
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

// ShellWord quotes text for a POSIX shell. A URN can hold `$`.
func ShellWord(text string) string { return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'" }
