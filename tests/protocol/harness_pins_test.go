package protocol

import (
	"flag"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const pinsFile = "testdata/messages.txt"

var repin = flag.Bool("pin", false, "write what the pack says to "+pinsFile)

// pins maps a test's name to all that the pack says in it. A test with no entry is pinned to silence.
var pins = sync.OnceValues(func() (map[string]string, error) {
	text, err := os.ReadFile(pinsFile)
	byName := map[string]string{}
	for _, entry := range regexp.MustCompile(`(?m)^== `).Split(string(text), -1)[1:] {
		name, said, _ := strings.Cut(entry, "\n")
		byName[name] = said
	}
	return byName, err
})

// assertPinned keeps any wording from changing by accident.
func assertPinned(t *testing.T, said string) {
	// What a deadline cuts short differs from run to run.
	if strings.Contains(said, "raise `timeoutSeconds`") {
		return
	}
	pinned, err := pins()
	require.NoError(t, err)
	if !*repin {
		assert.Equal(t, pinned[t.Name()], said, "the wording changed; `make pin` accepts it")
		return
	}
	pinned[t.Name()] = said
	var text strings.Builder
	for _, name := range slices.Sorted(maps.Keys(pinned)) {
		if pinned[name] != "" {
			text.WriteString("== " + name + "\n" + pinned[name])
		}
	}
	require.NoError(t, os.WriteFile(pinsFile, []byte(text.String()), 0o600))
}
