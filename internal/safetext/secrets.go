package safetext

import (
	"cmp"
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"replaceguard/internal/props"
)

// shortestSecret is the length from which a secret is searched for. Searching for "80" or "tcp" would blank ordinary
// text. Code that prints a property uses props.Value.Display, which hides a secret of any length.
const shortestSecret = 4

// Secrets remembers secret values, because AWS can hand one back in the clear, as part of a name or a description.
// The zero value has none. It is safe for concurrent use.
type Secrets struct {
	mu sync.Mutex
	// collected has each secret as it was given.
	collected map[string]bool
	// whole has every spelling of each secret.
	whole map[string]bool
	// pieces has the parts of a secret that can appear by themselves, such as the password in a database URL.
	pieces map[string]bool
	// The two functions are kept until the next secret is added. An update asks for them at every step that has a finding.
	cleaner, sentenceHider func(string) string
}

// Collect remembers every secret inside a value.
func (s *Secrets) Collect(value props.Value) {
	for leaf := range value.Secrets() {
		s.add(leaf.Text())
	}
}

func (s *Secrets) add(secret string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.collected == nil {
		s.collected, s.whole, s.pieces = map[string]bool{}, map[string]bool{}, map[string]bool{}
	}
	if s.collected[secret] {
		return
	}
	s.collected[secret] = true
	s.cleaner, s.sentenceHider = nil, nil
	addSpellings(s.whole, secret)
	s.addPieces(secret)
}

// addSpellings adds the forms in which a secret can come back from AWS.
func addSpellings(known map[string]bool, secret string) {
	trimmed := strings.TrimSpace(secret)
	// Route 53 takes a domain with or without its final dot.
	for _, text := range []string{secret, trimmed, strings.TrimSuffix(trimmed, ".")} {
		if len(strings.TrimSpace(text)) < shortestSecret || text == "true" || text == "false" {
			continue
		}
		// RDS and Route 53 hand names back in lower case.
		for _, cased := range []string{text, strings.ToLower(text)} {
			known[cased] = true
			// An error message can quote a value, or the URL of a request.
			quoted := strconv.Quote(cased)
			known[quoted[1:len(quoted)-1]] = true
			if !isPlainWords(cased) {
				known[url.QueryEscape(cased)] = true
				known[url.PathEscape(cased)] = true
			}
		}
	}
}

var (
	// assignment matches a line of a .env file or shell script, and captures the value.
	assignment = regexp.MustCompile(`^(?:export )?\w+=["']?(.*?)["']?$`)
	// labelKey matches the JSON keys whose values also appear in ordinary names and ARNs. A secret container
	// definition has the container's name and its region, for example.
	labelKey = regexp.MustCompile(`^(name|region|awslogs-.*)$`)
)

// addPieces remembers the values of a JSON document, the lines and variables of a file, and the password of a URL.
func (s *Secrets) addPieces(text string) {
	document := props.String(text).Expand()
	if document.IsObject() || document.IsList() {
		s.addPiecesOfJSON(document)
		return
	}
	for line := range strings.Lines(text) {
		line = strings.TrimSpace(line)
		addSpellings(s.pieces, line)
		value := assignment.ReplaceAllString(line, "$1")
		addSpellings(s.pieces, value)
		if address, err := url.Parse(value); err == nil {
			password, _ := address.User.Password()
			addSpellings(s.pieces, password)
		}
	}
}

func (s *Secrets) addPiecesOfJSON(value props.Value) {
	for _, key := range value.Keys() {
		if !labelKey.MatchString(key) {
			s.addPiecesOfJSON(value.Get(key))
		}
	}
	for _, item := range value.Items() {
		s.addPiecesOfJSON(item)
	}
	if text := value.Text(); text != "" {
		s.addPieces(text)
	}
}

// Cleaner returns the function for text from AWS. That function hides the secrets collected so far and their pieces,
// and then applies Line.
func (s *Secrets) Cleaner() func(string) string {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.cleaner == nil {
		secrets := slices.Collect(maps.Keys(s.whole))
		hide := hider(slices.AppendSeq(secrets, maps.Keys(s.pieces)))
		s.cleaner = func(text string) string { return Line(hide(text)) }
	}
	return s.cleaner
}

// SentenceHider returns the function for the pack's own sentences. That function leaves a secret alone if it is a plain
// word or two, such as "delete". Blanking the word would garble the sentence, and a reader could guess it from the gap.
func SentenceHider(s *Secrets) func(string) string {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.sentenceHider == nil {
		secrets := slices.Collect(maps.Keys(s.whole))
		s.sentenceHider = hider(slices.DeleteFunc(secrets, isPlainWords))
	}
	return s.sentenceHider
}

var plainWords = regexp.MustCompile(`^[A-Za-z][a-z]{0,11}( [a-z]{1,12})?$`)

func isPlainWords(secret string) bool { return plainWords.MatchString(strings.TrimSpace(secret)) }

// hider tries the longest secret first, so that no tail is left of a secret that starts with another.
func hider(secrets []string) func(string) string {
	slices.SortFunc(secrets, func(a, b string) int { return cmp.Or(len(b)-len(a), strings.Compare(a, b)) })
	// The marker stands for itself. Otherwise a secret that is the word "secret" would turn it into "[[secret]]".
	pairs := []string{props.Redacted, props.Redacted}
	for _, secret := range secrets {
		pairs = append(pairs, secret, props.Redacted)
	}
	return strings.NewReplacer(pairs...).Replace
}
