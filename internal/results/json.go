package results

import (
	"bytes"
	"encoding/json"
	"fmt"
	"unicode"
	"unicode/utf16"

	"replaceguard/internal/safetext"
)

// JSON encodes a document so that it is safe to show in a terminal too. It escapes the characters that encoding/json
// leaves as they are, such as the control character U+009B and the marks that reverse the direction of text.
// It also escapes commands for a CI runner, because --json prints the document to the log of a job.
func JSON[T any](document T) ([]byte, error) {
	var plain bytes.Buffer
	encoder := json.NewEncoder(&plain)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(document); err != nil {
		return nil, err
	}
	var escaped bytes.Buffer
	for _, r := range safetext.RespellLogCommands(plain.String(), `\u005b`) {
		if r == '\n' || unicode.IsGraphic(r) {
			escaped.WriteRune(r)
			continue
		}
		for _, unit := range utf16.AppendRune(nil, r) {
			fmt.Fprintf(&escaped, `\u%04x`, unit)
		}
	}
	return escaped.Bytes(), nil
}
