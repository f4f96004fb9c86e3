package cli

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func namedPipe(t *testing.T) string {
	path := filepath.Join(t.TempDir(), "pipe")
	require.NoError(t, syscall.Mkfifo(path, 0o600))
	return path
}

func TestAPipeGetsOnlyTheFinalReport(t *testing.T) {
	serve(t)
	pipe := namedPipe(t)
	t.Setenv("REPLACEGUARD_JSON", pipe)
	read := make(chan []byte)
	go func() {
		text, _ := os.ReadFile(pipe)
		read <- text
	}()

	got := run(t, "destroy-check", "--json", "-f", stackFile)

	assert.Equal(t, outcome{0, string(<-read), ""}, got)
}

func TestAPipeWithNoReaderOnlyWarns(t *testing.T) {
	serve(t)
	t.Setenv("REPLACEGUARD_JSON", namedPipe(t))

	got := run(t, "destroy-check", "-f", stackFile)

	assert.Zero(t, got.code)
	assert.Contains(t, got.err, "nothing reads from the pipe")
}
