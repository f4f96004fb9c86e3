package cli

import (
	"fmt"
	"io"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"
)

// newTerminal returns a pseudo-terminal, and a function that closes it and returns what was written to it.
func newTerminal(t *testing.T) (*os.File, func() string) {
	screen, err := os.OpenFile("/dev/ptmx", os.O_RDWR|unix.O_NOCTTY, 0)
	require.NoError(t, err)
	t.Cleanup(func() { _ = screen.Close() })
	require.NoError(t, unix.IoctlSetPointerInt(int(screen.Fd()), unix.TIOCSPTLCK, 0))
	number, err := unix.IoctlGetUint32(int(screen.Fd()), unix.TIOCGPTN)
	require.NoError(t, err)
	terminal, err := os.OpenFile(fmt.Sprint("/dev/pts/", number), os.O_RDWR|unix.O_NOCTTY, 0)
	require.NoError(t, err)
	return terminal, func() string {
		require.NoError(t, terminal.Close())
		// Once the other side is closed, the last read fails instead of giving EOF.
		written, _ := io.ReadAll(screen)
		return string(written)
	}
}

func TestColourAndProgressOnATerminal(t *testing.T) {
	serve(t, balancer)
	for _, command := range [][]string{{"holders", web}, {"destroy-check", "--file", stackFile}} {
		for name, c := range map[string]struct {
			term, noColor, json string
			colour, progress    bool
		}{
			"plain":    {"xterm", "", "false", true, true},
			"NO_COLOR": {"xterm", "1", "false", false, true},
			"dumb":     {"dumb", "", "false", false, false},
			"JSON":     {"xterm", "", "true", false, true},
		} {
			t.Run(command[0]+"/"+name, func(t *testing.T) {
				t.Setenv("TERM", c.term)
				t.Setenv("NO_COLOR", c.noColor)
				out, readOut := newTerminal(t)
				errOut, readErr := newTerminal(t)

				assert.Equal(t, 1, Run(t.Context(), append(command, "--json="+c.json), Streams{Out: out, Err: errOut}))

				assert.Equal(t, c.colour, strings.Contains(readOut(), "\x1b["))
				assert.Equal(t, c.progress, strings.HasSuffix(readErr(), "AWS...\r\x1b[K"))
			})
		}
	}
}

func TestNoColourOrProgressInAFile(t *testing.T) {
	serve(t, balancer)
	t.Setenv("TERM", "xterm")
	t.Setenv("NO_COLOR", "")
	file, err := os.OpenFile(tempFile(t, "log", ""), os.O_WRONLY, 0)
	require.NoError(t, err)

	Run(t.Context(), []string{"holders", web}, Streams{Out: file, Err: file})

	require.NoError(t, file.Close())
	assert.Regexp(t, "^security group [^\x1b]+$", readFile(t, file.Name()))
}
