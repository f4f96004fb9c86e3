package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"replaceguard/internal/awsterms"
)

func TestGeneratedPagesAreCurrent(t *testing.T) {
	pages, err := generatedPages()
	require.NoError(t, err)
	require.NotEmpty(t, pages)
	for path, text := range pages {
		committed, err := os.ReadFile(filepath.Join("../..", path))
		require.NoError(t, err)
		assert.Equal(t, text, strings.ReplaceAll(string(committed), "\r\n", "\n"), "%s is stale: run `make docs`", path)
	}
}

func TestTheIAMPolicyFitsInOneManagedPolicy(t *testing.T) {
	document, err := iamPolicy()
	require.NoError(t, err)
	size := awsterms.PolicySize(document)
	assert.Positive(t, size)
	assert.LessOrEqual(t, size, 6144)
}
