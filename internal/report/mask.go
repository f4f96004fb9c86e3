package report

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"replaceguard/internal/model"
	"replaceguard/internal/safetext"
	"replaceguard/plan"
)

// Mask hides the secrets of a stack: any of them in what came from AWS, and the distinctive ones in whole sentences too.
// URNs and logical names stay, since Pulumi shows them itself and a fix has to be pasted.
type Mask struct {
	stack           model.Stack
	value, sentence func() func(string) string
}

// NewMask costs nothing until there is something to show.
func NewMask(stack model.Stack, secrets *safetext.Secrets) Mask {
	return Mask{stack, sync.OnceValue(secrets.Cleaner), sync.OnceValue(func() func(string) string { return safetext.SentenceHider(secrets) })}
}

// Value cleans a name or description from AWS.
func (m Mask) Value(text string) string { return m.value()(text) }

// Holders cleans what AWS says of the holders, before any of it becomes part of a sentence.
func (m Mask) Holders(removals []*model.Removal) {
	for _, removal := range removals {
		for i := range removal.Holders {
			link := &removal.Holders[i]
			for _, text := range []*string{&link.ID, &link.Name, &link.Detail, &link.ManagedBy} {
				*text = m.Value(*text)
			}
		}
	}
}

var quoted = regexp.MustCompile(`"[^"]*"`)

// Quotes cleans the values that a cause quotes, such as the name of a profile.
func (m Mask) Quotes(text string) string { return quoted.ReplaceAllStringFunc(text, m.Value) }

// mayBePublic has a URN to the end of its piece of text, and the places where a logical name stands.
var mayBePublic = regexp.MustCompile(`"?urn:pulumi:.*|"[^"]*"|` + ownedBy + `[^,]*`)

// labelID is the id that follows a logical name. It can be made of the secret name of another resource.
var labelID = regexp.MustCompile(`" \([^)]*\)`)

// Text cleans a piece of a message.
func (m Mask) Text(text string) string {
	text, hide := labelID.ReplaceAllStringFunc(text, m.Value), m.sentence()
	if hide(text) == text {
		return safetext.Line(text)
	}
	var shown strings.Builder
	done := 0
	for _, span := range mayBePublic.FindAllStringIndex(text, -1) {
		if part := text[span[0]:span[1]]; hide(part) != part && m.isPublic(part) {
			shown.WriteString(hide(text[done:span[0]]) + part)
			done = span[1]
		}
	}
	return safetext.Line(shown.String() + hide(text[done:]))
}

func (m Mask) isPublic(part string) bool {
	name := strings.Trim(strings.TrimPrefix(part, ownedBy), `"`)
	ending := "::" + name
	return strings.HasPrefix(name, "urn:pulumi:") || slices.ContainsFunc(m.stack.Changes, func(change *plan.Change) bool {
		return strings.HasSuffix(string(change.URN), ending)
	})
}
