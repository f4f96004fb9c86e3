package report

import (
	"fmt"
	"slices"
	"strings"

	"replaceguard/internal/fix"
	"replaceguard/internal/model"
	"replaceguard/internal/props"
	"replaceguard/internal/prose"
	"replaceguard/internal/teardown"
)

// This file words the steps of a plan that are about holders.

// shownHolder is one holder, with its secrets hidden, and all that it holds.
type shownHolder struct {
	teardown.Release
	title, managedBy, why string
	// held has the labels of the resources.
	held     []string
	commands []string
	link     string
	// mustGo is set when the holder cannot be taken off one of those resources, as off a subnet.
	mustGo bool
}

// byHolder joins the releases of one holder, such as an interface that uses a subnet and a security group.
func (w *teardownWriter) byHolder(releases []teardown.Release) (holders []*shownHolder) {
	type key struct {
		holderKey
		// of is set for a holder that is a part of one resource, since two roles can each have an inline policy "logs".
		of *model.Removal
	}
	byKey := map[key]*shownHolder{}
	for _, release := range releases {
		k := key{holderKey: keyOfHolder(release.Holder)}
		if release.Holder.IsLock() || release.Command != nil && len(release.Holder.Interfaces) == 0 {
			k.of = release.Of.Removal
		}
		if byKey[k] == nil {
			byKey[k] = w.newShownHolder(release)
			holders = append(holders, byKey[k])
		}
		h := byKey[k]
		h.held = append(h.held, w.sentence(release.Of.Noun()+" "+release.Of.Quoted()))
		h.mustGo = h.mustGo || !release.Of.Kind().CanBeTakenOff()
	}
	return holders
}

func (w *teardownWriter) newShownHolder(release teardown.Release) *shownHolder {
	shown := w.hideInHolder(release.Holder, release.Of)
	h := &shownHolder{Release: release, title: shown.Title(), managedBy: shown.ManagedBy, why: shown.Why}
	if shown.Rule != nil {
		h.title += " for " + shown.Detail
	}
	isSecret := shown.Name != release.Holder.Name || shown.ID != release.Holder.ID
	if release.Command != nil && !isSecret {
		h.commands = w.awsCommand(release)
	}
	if h.commands == nil && !isSecret {
		h.link = shown.ConsoleURL(w.hideAll(release.Of.Region))
	}
	return h
}

// awsCommand returns nil if the command would show a secret.
func (w *teardownWriter) awsCommand(release teardown.Release) []string {
	flags := slices.Clone(release.Command.Flags)
	if !release.Of.Kind().Global {
		flags = append(flags, "region", release.Of.Region)
	}
	words := []string{"aws", release.Command.Operation}
	for pair := range slices.Chunk(flags, 2) {
		name, value := pair[0], pair[1]
		namesSecretResource := value == release.Of.Old.ID && w.resourceID(release.Of.Resource) == props.Redacted
		if value == "" || w.hideAll(value) != value || namesSecretResource {
			return nil
		}
		words = append(words, "--"+name+"="+fix.ShellWord(value))
	}
	return []string{strings.Join(words, " ")}
}

// releases makes one step of the holders that get the same sentence, such as 30 interfaces in one subnet.
func (w *teardownWriter) releases(releases []teardown.Release) {
	var sentences []releaseSentence
	groups := map[releaseSentence][]*shownHolder{}
	for _, h := range w.byHolder(releases) {
		sentence := h.sentence()
		if groups[sentence] == nil {
			sentences = append(sentences, sentence)
		}
		groups[sentence] = append(groups[sentence], h)
	}
	for _, sentence := range sentences {
		var step model.TeardownStep
		var titles []string
		for _, h := range groups[sentence] {
			titles = append(titles, h.title)
			step.Commands = append(step.Commands, h.commands...)
			if h.link != "" && len(step.Links) < prose.MostListed {
				step.Links = append(step.Links, h.link)
			}
		}
		if groups[sentence][0].Holder.IsLock() {
			titles = []string{string(groups[sentence][0].Holder.Type)}
		}
		step.Text = sentence.before + prose.List(titles) + sentence.after
		w.Steps = append(w.Steps, step)
	}
}

// releaseSentence is a step's text around the titles of its holders.
type releaseSentence struct{ before, after string }

func (h *shownHolder) sentence() (s releaseSentence) {
	held := prose.List(sortedSet(h.held))
	switch {
	case h.Holder.IsLock():
		s = releaseSentence{"Turn off the ", " of " + held + " in AWS."}
	case h.Command != nil:
		s = releaseSentence{h.Command.Verb + " ", ", to free " + held + "."}
	case h.Holder.Behavior.Data:
		s = releaseSentence{"Delete ", " for good, to free " + held + "."}
	case !h.mustGo:
		s = releaseSentence{"Take ", " off " + held + "."}
	default:
		s = releaseSentence{"Delete or move ", ", to free " + held + "."}
	}
	switch {
	case h.managedBy != "":
		s.after += " The tags name " + h.managedBy + ", so make the change there."
	case h.Command != nil && h.commands == nil:
		s.after += " The command is not shown, because it would have a secret in it."
	case h.Command != nil && h.Command.Caution != "":
		s.after += " " + h.Command.Caution
	}
	return s
}

// doubts makes one step of all the holders that may let go without help.
func (w *teardownWriter) doubts(releases []teardown.Release) {
	var doubts []string
	for _, h := range w.byHolder(releases) {
		doubt := fmt.Sprintf("%s, which uses %s", h.title, prose.List(sortedSet(h.held)))
		if h.why != "" {
			doubt += " (" + h.why + ")"
		}
		doubts = append(doubts, doubt)
	}
	if len(doubts) > prose.MostListed {
		doubts = append(doubts[:prose.MostListed], fmt.Sprintf("and %d more", len(doubts)-prose.MostListed))
	}
	if len(doubts) > 0 {
		w.add("Look at what may still be in the way, and remove it unless it will go by itself or with the stack: " +
			strings.Join(doubts, "; ") + ".")
	}
}
