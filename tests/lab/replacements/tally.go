package main

import (
	"errors"
	"fmt"
	"slices"

	"replaceguard/internal/kinds"
)

// tally prints the disagreements, and counts the results.
type tally struct {
	types, properties, edits             int
	agreed, missed, unanswered, failures int
}

func (t *tally) fail(format, what string) {
	t.failures++
	fmt.Printf("FAIL "+format+"\n", what)
}

func (t *tally) add(token string, results []result) {
	t.types++
	t.edits += len(results)
	var unlisted []string
	for _, r := range results {
		property, isListed := declared(token, r.input.path)
		switch {
		case r.err != nil:
			t.unanswered++
			if *verbose {
				fmt.Printf("no answer: %s: %.200q\n", r, r.err)
			}
		case r.provider == r.pack:
			t.agreed++
		case r.pack:
			t.fail("%s: the pack infers a replacement that the provider does not make", r.String())
		case isListed && !property.Uncertain && r.edit.kind == changed && r.input.shape.element().Ref == "":
			t.fail("%s: the pack misses the replacement", r.String())
		default:
			t.missed++
			if !isListed && !slices.Contains(unlisted, r.input.String()) {
				unlisted = append(unlisted, r.input.String())
			}
			if *verbose {
				fmt.Printf("missed: %s\n", r)
			}
		}
	}
	if len(unlisted) > 0 && isMeantToBeComplete(token) {
		fmt.Printf("%s: the provider also replaces it for %s\n", token, unlisted)
	}
	t.requireProof(token, results)
}

// requireProof fails for a listed input that no edit has shown to replace the resource. The name may be misspelled, or
// the input may need an entry in samples.yaml.
func (t *tally) requireProof(token string, results []result) {
	for _, property := range kinds.Catalog().Traits(token).Replacing {
		t.properties++
		isProof := func(r result) bool {
			return r.input.path[0] == property.Name && r.edit.kind != madeUnknown && r.err == nil && r.provider && r.pack
		}
		isRenamedInPlace := property.OnlyWhenKnown && slices.Contains([]string{"name", "identifier"}, property.Name)
		isUncertain := property.Uncertain || len(property.Fields) == 1 && property.Fields[0].Uncertain
		isSkipped := slices.Contains(samples.Get(token).Get("skip").Texts(), property.Name)
		if !isUncertain && !isRenamedInPlace && !isSkipped && !slices.ContainsFunc(results, isProof) {
			t.fail("%s: no edit makes both the provider and the pack replace it", token+": `"+property.Name+"`")
		}
	}
}

func (t *tally) finish() error {
	fmt.Printf("%d types, %d replacing inputs, %d edits: the pack and the provider agree on %d, the pack misses %d "+
		"replacements when there is no preview, and the provider has no answer for %d.\n",
		t.types, t.properties, t.edits, t.agreed, t.missed, t.unanswered)
	switch {
	case t.types == 0:
		return errors.New("no type was compared")
	case t.failures > 0:
		return fmt.Errorf("%d failures", t.failures)
	}
	return nil
}
