package fix

import (
	"os/exec"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"replaceguard/internal/safetext"
)

func TestAShellWordIsSafeToPrintAndTheShellReadsItBack(t *testing.T) {
	bash, err := exec.LookPath("bash")
	if err != nil {
		t.Skip("bash is not on PATH")
	}
	for _, text := range []string{
		"urn:pulumi:dev::shop::my:Site$aws:s3/bucket:Bucket::files", "it's $(exit 1) `exit 1`; * !! \\", "café 😀", "two\nlines",
		"\x1b[31m'red'\\n", "\u202eright to left", "##[error]x", "##vso[task.complete]", "<{%fg 1%}>", "not UTF-8 \xff\n",
	} {
		word := ShellWord(text)
		read, err := exec.CommandContext(t.Context(), bash, "-c", "printf %s "+word).Output()

		require.NoError(t, err, word)
		assert.Equal(t, text, string(read))
		assert.Equal(t, word, safetext.Line(word))
	}
}
