package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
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
