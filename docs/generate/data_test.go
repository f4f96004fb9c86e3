package main

import (
	"os"
	"regexp"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"replaceguard/internal/kinds"
)

func TestThePageSaysWhichLossesTheLabShows(t *testing.T) {
	messages, err := os.ReadFile("../../tests/lab/messages.txt")
	require.NoError(t, err)
	for _, store := range kinds.Catalog().DataStores {
		loss := regexp.MustCompile(`(?i)\] data-loss\n(.* replaces )?` + store.Noun + ` ".*\nLost: `)
		assert.Equal(t, !slices.Contains(notInLab, store.Noun), loss.Match(messages), store.Noun)
	}
}
