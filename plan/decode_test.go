package plan

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/iotest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"
)

const (
	savedResources = `"resources": [
	{"urn": "urn:a::café", "type": "aws:a", "id": "sg-1", "custom": true, "retainOnDelete": true, "delete": true,
	 "provider": "urn:provider::1", "dependencies": ["urn:b"], "customTimeouts": {"delete": 90},
	 "replacementTrigger": 0, "resourceHooks": {"BeforeDelete": ["drain"]}, "fieldOfANewerPulumi": [{}],
	 "inputs": {"name": "as given", "description": "only given"}, "outputs": {"name": "as stored"}},
	{"urn": "urn:b", "type": "aws:b", "replacementTrigger": null, "outputs": null}
]`
	savedExport = "{\n\"version\": 3,\n\"deployment\": {\"manifest\": {}, " + savedResources + "}}\n"
)

func asUTF16(order unicode.Endianness, text string) string {
	encoded, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(text)
	if err != nil {
		panic(err)
	}
	return encoded
}

var savedForms = map[string]string{
	"export":            savedExport,
	"BOM":               "\ufeff" + savedExport,
	"PowerShell":        asUTF16(unicode.LittleEndian, strings.ReplaceAll(savedExport, "\n", "\r\n")),
	"big-endian UTF-16": asUTF16(unicode.BigEndian, savedExport),
	"CRLF":              strings.ReplaceAll(savedExport, "\n", "\r\n"),
	"checkpoint":        `{"version": 3, "checkpoint": {"stack": "dev", "latest": {` + savedResources + `}}}`,
	"capitals":          strings.Replace(savedExport, "resources", "Resources", 1),
	"sorted keys":       `{"deployment": {` + savedResources + `}, "features": ["hooks"], "version": 4}`,
}

func TestDecodeReadsAnExportAsPeopleSaveIt(t *testing.T) {
	for name, text := range savedForms {
		t.Run(name, func(t *testing.T) {
			state, err := Decode(iotest.OneByteReader(strings.NewReader(text)))
			require.NoError(t, err)
			require.Len(t, state.Records, 2)

			full, bare := *state.Records[0], *state.Records[1]
			assert.Equal(t, "as stored", full.Property("name").Text())
			assert.Equal(t, "only given", full.Property("description").Text())
			assert.True(t, bare.Property("name").Absent())
			full.Inputs, full.Outputs, bare.Inputs, bare.Outputs = nil, nil, nil, nil
			assert.Equal(t, Record{
				URN: "urn:a::café", Type: "aws:a", ID: "sg-1", Custom: true, Retain: true, PendingDelete: true,
				ProviderReference: "urn:provider::1", Dependencies: []URN{"urn:b"},
				DeleteTimeout: 90 * time.Second, HasTrigger: true, HookedOnDelete: true,
			}, full)
			assert.Equal(t, Record{URN: "urn:b", Type: "aws:b"}, bare)
		})
	}
}

func TestDecodeReadsANewStack(t *testing.T) {
	for _, text := range []string{
		`{"version": 3, "deployment": {"manifest": {}}}`, `{"version": 3, "deployment": null}`,
		`{"version": 3, "deployment": {"resources": null}}`, `{"version": 3, "checkpoint": {"stack": "dev"}}`,
	} {
		state, err := Decode(strings.NewReader(text))
		require.NoError(t, err, text)
		assert.Empty(t, state.Records)
	}
}

func withResource(resource string) string {
	return `{"version": 3, "deployment": {"resources": [` + resource + `]}}`
}

const (
	notAnExport = "it is not a stack export: make one with `pulumi stack export`"
	notJSON     = "it does not begin as JSON, so " + notAnExport
)

var unusableExports = map[string]string{
	"":                                   "it is empty",
	"\ufeff \r\n":                        "it is empty",
	"name: shop\nruntime: go\n":          notJSON,
	"Enter your passphrase: hunter2":     notJSON,
	`[]`:                                 notAnExport,
	`null`:                               notAnExport,
	`{"name": "a", "version": "1.0"}`:    notAnExport,
	`{"version": 4, "resources": []}`:    notAnExport,
	`{"deployment": {}}`:                 "its `version` is missing or not a whole number",
	`{"version": "3", "deployment": {}}`: "its `version` is missing or not a whole number",
	`{"version": 3, "deployment": ""}`:   notAnExport,
	`{"version": 2, "deployment": {}}`:   "its state version 2 is too old: export it again with a current Pulumi CLI",
	`{"version": 5, "deployment": []}`:   "its state version 5 is newer than this replaceguard reads (4): upgrade replaceguard",
	savedExport + savedExport:            "more text follows the export",
	savedExport + "}":                    "more text follows the export",

	withResource(`{"urn": hunter2}`):                    "it is not valid JSON after byte 44",
	withResource(`{"urn": "a"}`):                        "resource 1 has no urn or no type",
	withResource(`null`):                                "resource 1 has no urn or no type",
	withResource(`{"urn": "a", "external": "hunter2"}`): `resource 1 has the wrong type in "external"`,
}

func TestDecodeNamesTheCauseWithoutQuotingTheFile(t *testing.T) {
	for text, want := range unusableExports {
		_, err := Decode(strings.NewReader(text))
		assert.EqualError(t, err, want, text)
	}
}

func TestDecodeRefusesAnExportCutAnywhere(t *testing.T) {
	for end := 1; end < len(strings.TrimSpace(savedExport)); end++ {
		_, err := Decode(strings.NewReader(savedExport[:end]))
		assert.EqualError(t, err, "it is cut short", savedExport[:end])
	}
}

func TestDecodeRecognizesACompressedCheckpoint(t *testing.T) {
	var packed bytes.Buffer
	require.NoError(t, gzip.NewWriter(&packed).Close())
	_, err := Decode(&packed)
	assert.EqualError(t, err, "it is compressed: unpack it first")
}

func TestDecodeStopsAtTheSizeLimit(t *testing.T) {
	const limit = 1 << 20
	atLimit := savedExport + strings.Repeat(" ", limit-len(savedExport))
	_, err := decode(strings.NewReader(atLimit), limit)
	require.NoError(t, err)
	_, err = decode(strings.NewReader(atLimit+" "), limit)
	assert.EqualError(t, err, "it is larger than the limit of 1 MiB")
}

func TestDecodeRefusesALargeFileUnread(t *testing.T) {
	file, err := os.Create(filepath.Join(t.TempDir(), "state.json"))
	require.NoError(t, err)
	require.NoError(t, file.Truncate(600<<20))

	_, err = Decode(file)

	assert.EqualError(t, err, "it is larger than the limit of 512 MiB")
	read, _ := file.Seek(0, io.SeekCurrent)
	assert.Zero(t, read)
	require.NoError(t, file.Close())
}

func TestDecodeReportsAFailedRead(t *testing.T) {
	broken := errors.New("disk failed")
	for _, before := range []string{"", savedExport[:40]} {
		_, err := Decode(io.MultiReader(strings.NewReader(before), iotest.ErrReader(broken)))
		assert.ErrorIs(t, err, broken)
	}
}

func FuzzDecode(f *testing.F) {
	for _, text := range savedForms {
		f.Add(text)
	}
	for text := range unusableExports {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		state, err := Decode(strings.NewReader(text))
		if err != nil {
			assert.NotContains(t, err.Error(), "\n")
			return
		}
		for _, record := range state.Records {
			assert.NotEmpty(t, record.URN)
			assert.NotEmpty(t, record.Type)
			assert.NotPanics(t, func() { record.Property("name") })
		}
	})
}
