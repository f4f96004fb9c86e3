package fix

import (
	"fmt"
	"strings"

	"replaceguard/internal/safetext"
)

// ShellWord quotes text as one word for bash or zsh, which would otherwise expand the `$` in a URN.
//
// Text that cannot be printed as it is, such as a name with a line break or with a command for a CI runner, is spelled
// with escapes inside $'...'. The shell turns those back into the same bytes.
func ShellWord(text string) string {
	quoted := "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
	if safetext.Line(quoted) == quoted {
		return quoted
	}
	var escaped strings.Builder
	for _, b := range []byte(text) {
		if b < ' ' || b > '~' || strings.IndexByte(`'\!#%`, b) >= 0 {
			fmt.Fprintf(&escaped, `\x%02x`, b)
		} else {
			escaped.WriteByte(b)
		}
	}
	return "$'" + escaped.String() + "'"
}
