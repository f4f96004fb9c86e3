package safetext

import (
	"cmp"
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"sync"

	"replaceguard/internal/props"
)

// shortestSecret keeps values such as "80" or "tcp" from blanking ordinary words. Code that prints
// a property uses props.Value.Display, which hides a secret of any length.
const shortestSecret = 4

// Secrets remembers secret values, because AWS can hand them back as a name or a description.
type Secrets struct {
	mu sync.Mutex
	// whole has the secrets as they are, and pieces what can be echoed of one by itself.
	whole, pieces map[string]bool
}

// Collect remembers every secret inside a value.
func (s *Secrets) Collect(value props.Value) {
	for leaf := range value.Secrets() {
		s.mu.Lock()
		if s.whole == nil {
			s.whole, s.pieces = map[string]bool{}, map[string]bool{}
		}
		if text := leaf.Text(); !s.whole[text] {
			remember(s.whole, text)
			s.split(text)
		}
		s.mu.Unlock()
	}
}

func remember(known map[string]bool, text string) {
	for _, form := range []string{text, strings.TrimSpace(text)} {
		if len(strings.TrimSpace(form)) >= shortestSecret && form != "true" && form != "false" {
			// RDS hands names back in lower case.
			known[form], known[strings.ToLower(form)] = true, true
		}
	}
}

var (
	assignment = regexp.MustCompile(`^(?:export )?\w+=["']?(.*?)["']?$`)
	// labelKey marks what a JSON document, such as a container's definition, shares with ordinary names and ARNs.
	labelKey = regexp.MustCompile(`^(name|region|awslogs-.*)$`)
)

// split remembers the values of a JSON document, the lines and variables of a file, and the password of a URL.
func (s *Secrets) split(text string) {
	if document := props.String(text).Expand(); document.IsObject() || document.IsList() {
		s.splitDocument(document)
		return
	}
	for line := range strings.Lines(text) {
		line = strings.TrimSpace(line)
		remember(s.pieces, line)
		line = assignment.ReplaceAllString(line, "$1")
		remember(s.pieces, line)
		if address, err := url.Parse(line); err == nil {
			password, _ := address.User.Password()
			remember(s.pieces, password)
		}
	}
}

func (s *Secrets) splitDocument(value props.Value) {
	for _, key := range value.Keys() {
		if !labelKey.MatchString(key) {
			s.splitDocument(value.Get(key))
		}
	}
	for _, item := range value.Items() {
		s.splitDocument(item)
	}
	if text := value.Text(); text != "" {
		s.split(text)
	}
}

// Cleaner returns a function for a value from outside. It hides the secrets collected so far, and their pieces, and then applies Line.
func (s *Secrets) Cleaner() func(string) string {
	s.mu.Lock()
	defer s.mu.Unlock()
	hide := hider(slices.AppendSeq(slices.Collect(maps.Keys(s.whole)), maps.Keys(s.pieces)))
	return func(text string) string { return Line(hide(text)) }
}

var plainWords = regexp.MustCompile(`^[A-Za-z][a-z]{0,11}( [a-z]{1,12})?$`)

// SentenceHider returns a function for the pack's own text. It leaves a secret that is a plain word or two, such as "delete",
// since blanking that would garble the sentence and give the secret away.
func SentenceHider(s *Secrets) func(string) string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return hider(slices.DeleteFunc(slices.Collect(maps.Keys(s.whole)), func(secret string) bool { return plainWords.MatchString(strings.TrimSpace(secret)) }))
}

func hider(secrets []string) func(string) string {
	slices.SortFunc(secrets, func(a, b string) int { return cmp.Or(len(b)-len(a), strings.Compare(a, b)) })
	var pairs []string
	for _, secret := range secrets {
		pairs = append(pairs, secret, props.Redacted)
	}
	return strings.NewReplacer(pairs...).Replace
}
