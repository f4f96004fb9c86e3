package plan

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"replaceguard/internal/props"
	"replaceguard/internal/props/propstest"
)

func TestCompare(t *testing.T) {
	lazy := func(text string) props.Lazy { return func() props.Value { return propstest.Value(text) } }
	plain := Property{Name: "p"}
	for name, c := range map[string]struct {
		property            Property
		input, output, next string
		want                difference
	}{
		"changed":                   {plain, `{p: a}`, `{p: a}`, `{p: b}`, changed},
		"left out":                  {plain, `{p: a}`, `{p: a}`, `{}`, same},
		"left out, with a default":  {Property{Name: "p", Default: "d"}, `{p: a}`, `{p: a}`, `{}`, changed},
		"set to what AWS chose":     {plain, `{}`, `{p: a}`, `{p: a}`, same},
		"in another order":          {plain, `{p: [a, b]}`, `{}`, `{p: [b, a]}`, same},
		"in another case":           {Property{Name: "p", FoldCase: true}, `{p: a}`, `{}`, `{p: A}`, same},
		"now a secret":              {plain, `{p: a}`, `{p: a}`, `{p: !secret a}`, same},
		"partly unknown":            {plain, `{p: [a]}`, `{}`, `{p: [a, UNKNOWN]}`, unknownYet},
		"with no record to compare": {plain, `{}`, `{}`, `{p: a}`, undecidable},
	} {
		assert.Equal(t, c.want, c.property.compare(&Record{Inputs: lazy(c.input), Outputs: lazy(c.output)}, propstest.Value(c.next)), name)
	}
}

func TestCovers(t *testing.T) {
	for path, covers := range map[string]bool{
		"ingress": true, "ingress[0].cidrBlocks": true, "ingress.*": true, `["ingress"][0]`: true, "*": true, "[*]": true,
		"ingressRules": false, "tags.ingress": false, "": false,
	} {
		assert.Equal(t, covers, Covers([]string{"other", path}, "ingress"), path)
	}
}
