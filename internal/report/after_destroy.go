package report

import (
	"cmp"
	"slices"
	"strings"

	"replaceguard/internal/loss"
	"replaceguard/internal/model"
)

// This file words the two lists with which destroy-check ends.

// Lost returns the list "Will be lost".
func (p *Printer) Lost(losses []*loss.Loss) (remarks []model.Remark) {
	for _, l := range losses {
		text := WhatIsLost(l)
		if !l.Certainty.Sure {
			text += ". This is not certain: " + l.Certainty.Doubt
		}
		if l.NoAnswer != "" {
			text += ". AWS did not say more: " + l.NoAnswer
		}
		remarks = append(remarks, p.remark(l.Stored, text, NamesFromAWS(l)))
	}
	return sortedByURN(remarks)
}

// Left returns the list "Left in AWS": the copies of lost data, the data whose delete is refused, and every resource
// that is retained.
func (p *Printer) Left(losses []*loss.Loss, refused []model.Stored) (remarks []model.Remark) {
	for _, l := range losses {
		if copies := CopiesOf(l); len(copies) > 0 {
			remarks = append(remarks, p.remark(l.Stored, strings.Join(copies, "; and "), NamesFromAWS(l)))
		}
	}
	for _, s := range refused {
		remarks = append(remarks, p.remark(s, "all of it, but only because its delete is refused", nil))
	}
	for _, change := range p.stack.Changes {
		if s := p.stack.StoredOf(change); s.Owned() && s.IsRetained() {
			remarks = append(remarks, p.remark(s, "all of it, since it is retained", nil))
		}
	}
	return sortedByURN(remarks)
}

func (p *Printer) remark(s model.Stored, text string, fromAWS []string) model.Remark {
	p.prepare()
	sentence := p.sentencesOf(Finding{FromAWS: fromAWS})
	return model.Remark{URN: s.URN, Resource: sentence(s.Label()), Text: sentence(text)}
}

func sortedByURN(remarks []model.Remark) []model.Remark {
	slices.SortStableFunc(remarks, func(a, b model.Remark) int { return cmp.Compare(a.URN, b.URN) })
	return remarks
}
