package safetext_test

import (
	"strings"
	"testing"
	"unicode"

	"github.com/pulumi/pulumi/sdk/v3/go/common/diag/colors"
	"github.com/stretchr/testify/assert"

	"replaceguard/internal/props/propstest"
	"replaceguard/internal/safetext"
)

var lines = map[string]string{
	`web "é" 日本 *?`:           `web "é" 日本 *?`,
	"a\nFix: b\r\tc":          `a\nFix: b\r\tc`,
	"\x1b[31mred\u009b0m\x00": `\x1b[31mred\u009b0m\x00`,
	"a\u202eb\u2028":          `a\u202eb\u2028`,
	"<{%fg 1%}>red":           `<{\%fg 1%\}>red`,
	"<{%}>":                   `<{\%}>`,
	"a ##[error]b ###[group]": `a ##\[error]b ###\[group]`,
	"a ##vso[task.complete]":  `a ##vso\[task.complete]`,
	"##teamcity[message]":     `##teamcity\[message]`,
	" ::error::a":             ` :\:error::a`,
	"::stop-commands":         `:\:stop-commands`,
	"::/0 ## [a] a::b::c":     "::/0 ## [a] a::b::c",
	"::ffff:0:0/96":           "::ffff:0:0/96",
	"\xff":                    "\ufffd",
}

func TestLine(t *testing.T) {
	for text, want := range lines {
		assert.Equal(t, want, safetext.Line(text))
	}
}

func FuzzLine(f *testing.F) {
	for text := range lines {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		line := safetext.Line(text)
		assert.False(t, strings.ContainsFunc(line, unicode.IsControl))
		assert.Equal(t, line, colors.Always.Colorize(line), "the CLI must find nothing to colour")
		assert.NotRegexp(t, `##(vso)?\[|^\s*::error::`, line, "a CI runner must find no command")
	})
}

func TestCleanerHidesWhatIsEchoedOfASecret(t *testing.T) {
	for secret, hidden := range map[string]string{
		`"swordfish\n"`:    "swordfish",
		`"Sword.Fish."`:    "sword.fish",
		`"sword/fish 1"`:   "sword%2Ffish+1",
		`"sword/fish 2"`:   "sword%2Ffish%202",
		`'sword"fish'`:     `sword\"fish`,
		`"secret"`:         "[secret]",
		`" swordfish\r\n"`: "swordfish",
		`'{"user": "me", "password": "sword\"fish"}'`:                      `sword"fish`,
		`'[{"name": "backend", "env": [{"value": "{\"a\": 12345678}"}]}]'`: "12345678",
		`"USER=me\nexport PASSWORD='swordfish'\n"`:                         "swordfish",
		`"postgres://me:sword%2Ffish@db/backend"`:                          "sword/fish",
	} {
		var secrets safetext.Secrets
		secrets.Collect(propstest.Value("{a: !secret " + secret + "}"))
		assert.Equal(t, "backend has [secret]!", secrets.Cleaner()("backend has "+hidden+"!"), secret)
	}
}

func TestCleanerHidesSecrets(t *testing.T) {
	var secrets safetext.Secrets
	secrets.Collect(propstest.Value(`{open: visible, a: !secret {b: [hunter2, hunter2-longer, tcp, true]}, c: !secret "Two\nLines", d: !secret 54321}`))
	clean := secrets.Cleaner()
	for text, want := range map[string]string{
		"visible hunter2 and hunter2-longer": "visible [secret] and [secret]",
		"Two\nLines, two\nlines\n":           `[secret], [secret]\n`,
		"tcp 54321 true":                     "tcp [secret] true",
	} {
		assert.Equal(t, want, clean(text))
	}
}
