//go:build unix

package pulumicli

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func deletingIn(t *testing.T, state string) ([]Resource, error) {
	dir := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(dir, "state"), []byte(state), 0o600))
	require.NoError(t, os.WriteFile(filepath.Join(dir, "pulumi"), []byte("#!/bin/sh\n/bin/cat state\n"), 0o700))
	t.Setenv("PATH", dir)
	return DeletesInProgress(t.Context(), dir, "dev")
}

func TestOnlyDeletesAreListed(t *testing.T) {
	deleting, err := deletingIn(t, `{"deployment": {"pending_operations": [
		{"type": "creating", "resource": {"urn": "api"}}, {"type": "deleting", "resource": {"urn": "web", "id": "sg-1"}}]}}`)
	require.NoError(t, err)
	assert.Equal(t, []Resource{{URN: "web", ID: "sg-1"}}, deleting)
}

func TestAStateCutShortIsAnErrorThatDoesNotQuoteIt(t *testing.T) {
	_, err := deletingIn(t, `{"deployment": {"pending_operations": hush`)
	assert.EqualError(t, err, "the output of `pulumi stack export` cannot be used: it is not a stack export")
}
