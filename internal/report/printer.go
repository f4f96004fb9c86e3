package report

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"replaceguard/awsdeps"
	"replaceguard/internal/fate"
	"replaceguard/internal/model"
	"replaceguard/internal/props"
	"replaceguard/internal/safetext"
	"replaceguard/plan"
)

// Printed is a finding with its secrets hidden and its control characters escaped. Every output is made from
// these fields and from nothing else of the finding: violations, the update's log, JSON, Markdown and destroy-check.
type Printed struct {
	Message string
	// Headline is the finding in one line, for a display that has no room for more.
	Headline string
	// Cause and Fixes are parts of the message.
	Cause string
	Fixes []string
	// ID is the AWS id of the resource that the holders hold. It is empty if there are no holders.
	ID      string
	Holders []PrintedHolder
}

// PrintedHolder is a holder with its secrets hidden.
type PrintedHolder struct {
	awsdeps.Holder
	Region string
	// URN is the resource of the stack that controls the holder, if any.
	URN  plan.URN
	Fate string
	Why  string
}

// Printer is the one place where secrets are hidden, and the only way to turn a Finding into text.
// It treats three sorts of text differently:
//
//   - In text from AWS, such as a holder's name, it hides every secret.
//   - In the pack's own sentences it hides a secret unless that is a plain word. If the secret is "delete",
//     then "Pulumi will [secret] it first" would give the secret away.
//   - It leaves URNs and logical names alone. Pulumi shows them itself, and the user has to paste an alias.
type Printer struct {
	finder  *SecretFinder
	stack   model.Stack
	deletes []*fate.Delete

	// The first call of Print sets the remaining fields, so a run without findings never searches for secrets.
	prepared     bool
	names        stackNames
	hideAll      func(string) string
	hideUnusual  func(string) string
	holderTitles *strings.Replacer
	// sentences has the result of each call of sentence, since the findings of a large change repeat most of their text.
	sentences map[string]string
}

// NewPrinter returns a printer for the findings about a stack. A fix can name a holder of any of the deletes.
func NewPrinter(finder *SecretFinder, stack model.Stack, deletes []*fate.Delete) *Printer {
	return &Printer{finder: finder, stack: stack, deletes: deletes, sentences: map[string]string{}}
}

func (p *Printer) prepare() {
	if p.prepared {
		return
	}
	p.names = p.finder.search(p.stack)
	p.hideAll = p.finder.secrets.Cleaner()
	p.hideUnusual = safetext.SentenceHider(p.finder.secrets)
	titles := map[string]string{}
	for _, d := range p.deletes {
		for i := range d.Holders {
			link := &d.Holders[i]
			shown := string(link.Type) + " " + p.holderName(link, d)
			// Of two holders with the same title, one may be secret. The title is then hidden for both.
			if _, listed := titles[link.Title()]; !listed || shown != link.Title() {
				titles[link.Title()] = shown
			}
		}
	}
	p.holderTitles = replacerOf(titles)
	p.prepared = true
}

// Hider returns the function that makes a text from outside fit to show. That function is safe for concurrent use.
func (p *Printer) Hider() func(string) string {
	p.prepare()
	return p.hideAll
}

// replacerOf prefers the longest match, so that a replacement for "object a" leaves "object ab" to its own.
func replacerOf(replacements map[string]string) *strings.Replacer {
	var pairs []string
	changesText := false
	longestFirst := func(a, b string) int { return cmp.Compare(len(b), len(a)) }
	for _, old := range slices.SortedFunc(maps.Keys(replacements), longestFirst) {
		pairs = append(pairs, old, replacements[old])
		changesText = changesText || replacements[old] != old
	}
	if !changesText {
		return strings.NewReplacer()
	}
	return strings.NewReplacer(pairs...)
}

// Print returns everything that may be shown of a finding. closing has the message's last lines, if any.
func (p *Printer) Print(f Finding, closing ...string) Printed {
	p.prepare()
	sentence := p.sentencesOf(f)
	holders := p.hideInHolders(f.Holders, f.Delete)

	printed := Printed{
		Message:  f.message(p.rows(f, holders, sentence), closing, sentence),
		Headline: sentence(f.headline()),
		Cause:    sentence(f.Cause),
		Fixes:    f.fixTexts(sentence),
		Holders:  p.printHolders(holders, f.Delete),
	}
	if len(holders) > 0 {
		printed.ID = p.resourceID(f.Delete.Resource)
	}
	for _, part := range f.merged {
		hidden := p.hideInHolders(part.Holders, part.Delete)
		printed.Holders = append(printed.Holders, p.printHolders(hidden, part.Delete)...)
	}
	return printed
}

// rows returns the finding's table. The holders must have their secrets hidden already.
func (p *Printer) rows(f Finding, holders fate.JudgedHolders, sentence func(string) string) (rows [][]string) {
	cell := sentence
	if !f.RowsAreProse {
		cell = func(text string) string { return sentence(p.outsideNames(text, p.hideAll)) }
	}
	for _, row := range f.Rows {
		rows = append(rows, each(row, cell))
	}
	for _, holder := range holders {
		rows = append(rows, each(holderRow(holder), p.sentence))
	}
	for _, shared := range sharedHolders(f.merged) {
		holder := p.hideInHolder(shared.JudgedHolder, shared.firstDelete)
		rows = append(rows, each(append(holderRow(holder), shared.uses()), p.sentence))
	}
	return rows
}

func each(texts []string, convert func(string) string) (converted []string) {
	for _, text := range texts {
		converted = append(converted, convert(text))
	}
	return converted
}

func (p *Printer) resourceID(r model.Resource) string {
	if p.names.secretByID[r.Old.ID] && !r.Decl.OpaqueID {
		return props.Redacted
	}
	return p.hideAll(r.Old.ID)
}

// printHolders takes holders that have their secrets hidden already.
func (p *Printer) printHolders(holders fate.JudgedHolders, of *fate.Delete) (printed []PrintedHolder) {
	for _, holder := range holders {
		shown := PrintedHolder{
			Holder: holder.Holder,
			Region: p.hideAll(of.Region),
			Fate:   string(holder.Fate),
			Why:    holder.Why,
		}
		if holder.Owner.Exists() {
			shown.URN = holder.Owner.URN
		}
		printed = append(printed, shown)
	}
	return printed
}

func (p *Printer) hideInHolders(holders fate.JudgedHolders, of *fate.Delete) fate.JudgedHolders {
	hidden := slices.Clone(holders)
	for i, holder := range holders {
		hidden[i] = p.hideInHolder(holder, of)
	}
	return hidden
}

// hideInHolder returns a copy of a holder that is fit to show. It names each field that it copies, so a field that is
// added to awsdeps.Holder stays empty in every output until it is listed here. A test fails in the meantime.
func (p *Printer) hideInHolder(holder fate.JudgedHolder, of *fate.Delete) fate.JudgedHolder {
	link := *holder.LinkedHolder
	link.Holder = awsdeps.Holder{
		Type:       awsdeps.HolderType(p.sentence(string(holder.Type))),
		ID:         p.hideAll(holder.ID),
		Name:       p.holderName(holder.LinkedHolder, of),
		Detail:     p.hideAll(holder.Detail),
		Keys:       each(holder.Keys, p.hideAll),
		Interfaces: each(holder.Interfaces, p.hideAll),
		Instances:  each(holder.Instances, p.hideAll),
		Grip:       holder.Grip,
		Note:       p.sentence(holder.Note),
		Pinned:     holder.Pinned,
		Rule:       p.hideInRule(holder.Rule),
		ManagedBy:  p.hideAll(holder.ManagedBy),
	}
	switch {
	case link.Name == props.Redacted:
		// An ARN spells out the name.
		link.ID, link.Keys = props.Redacted, nil
	case link.Behavior.IDIsSensitive:
		// An access key id is half of a credential. The name has only its last characters.
		link.ID, link.Keys = link.Name, nil
	}
	describedBySecret := link.Behavior.UnownedInterface && ownerKeepsSecret(&link, "description")
	if describedBySecret || ownerKeepsSecret(&link, "arn") {
		link.Detail = ""
	}
	holder.LinkedHolder = &link
	holder.Why = p.sentence(holder.Why)
	if isOrMayBeInStack(holder) {
		link.ManagedBy = ""
	}
	return holder
}

func (p *Printer) hideInRule(rule *awsdeps.Permission) *awsdeps.Permission {
	if rule == nil {
		return nil
	}
	return &awsdeps.Permission{
		Direction: p.sentence(rule.Direction),
		Protocol:  p.hideAll(rule.Protocol),
		From:      rule.From,
		To:        rule.To,
		Source:    p.hideAll(rule.Source),
	}
}

// holderName hides the whole name where the pack knows that it is secret, even without knowing the secret's text.
func (p *Printer) holderName(link *model.LinkedHolder, of *fate.Delete) string {
	switch {
	case link.Owner.Exists() && ownerKeepsSecret(link, link.Owner.Decl.Names...):
		return props.Redacted
	case p.names.secretByID[link.ID]:
		// AWS reports a security group rule under the name and id of its group, for example.
		return props.Redacted
	case link.Behavior.NameEndsWithParent && hasName(of.Resource, props.Value.Sealed):
		// A record's name ends with the name of its zone, which the zone's id does not tell.
		return props.Redacted
	}
	return p.hideAll(link.Name)
}

// ownerKeepsSecret reports whether the resource that controls a holder has a secret in one of the properties.
func ownerKeepsSecret(link *model.LinkedHolder, properties ...string) bool {
	if !link.Owner.Exists() || link.Owner.Old == nil {
		return false
	}
	return slices.ContainsFunc(properties, func(property string) bool {
		return link.Owner.Old.Property(property).Has(props.Value.Secret)
	})
}

// sentencesOf returns the function for the sentences of a finding, which can include text from AWS.
func (p *Printer) sentencesOf(f Finding) func(string) string {
	if len(f.FromAWS) == 0 && len(p.deletes) == 0 {
		return p.sentence
	}
	hidden := map[string]string{}
	for _, text := range f.FromAWS {
		if text != "" {
			hidden[text] = p.hideAll(text)
		}
	}
	fromAWS := replacerOf(hidden)
	return func(text string) string { return p.sentence(p.holderTitles.Replace(fromAWS.Replace(text))) }
}

// labelID matches the AWS id that follows a logical name, as in `"web" (sg-0a1b2c3d)`.
var labelID = regexp.MustCompile(`" \([^)]*\)`)

// sentence makes a piece of the pack's own text fit to show.
func (p *Printer) sentence(text string) string {
	shown, known := p.sentences[text]
	if !known {
		shown = safetext.Line(p.outsideNames(labelID.ReplaceAllStringFunc(text, p.hideAll), p.hideUnusual))
		p.sentences[text] = shown
	}
	return shown
}

// mayBeName matches a URN, to the end of the text, and each position where a message has a logical name.
var mayBeName = regexp.MustCompile(`"?urn:pulumi:.*|"[^"]*"|` + inThisStack + `[^,]*`)

// outsideNames applies hide to all of the text but its URNs and logical names.
func (p *Printer) outsideNames(text string, hide func(string) string) string {
	if hide(text) == text {
		return text
	}
	var shown strings.Builder
	done := 0
	for _, span := range mayBeName.FindAllStringIndex(text, -1) {
		part := text[span[0]:span[1]]
		if hide(part) != part && p.isURNOrLogicalName(part) {
			shown.WriteString(hide(text[done:span[0]]) + part)
			done = span[1]
		}
	}
	return shown.String() + hide(text[done:])
}

func (p *Printer) isURNOrLogicalName(part string) bool {
	name := strings.Trim(strings.TrimPrefix(part, inThisStack), `"`)
	return strings.HasPrefix(name, "urn:pulumi:") || p.names.logical[name]
}
