package main

import (
	"cmp"
	"slices"
	"strings"
	"text/template"

	"replaceguard/internal/kinds"
	"replaceguard/internal/model"
)

// notInLab has the data stores that have no lab scenario. A test compares the list with the lab's messages.
var notInLab = []string{
	// The emulator does not serve the calls that these need.
	"Redshift namespace", "backup vault",
	// The provider waits for many minutes on each create or delete of these, however fast the emulator is.
	"FSx for Lustre file system", "FSx for Windows file system", "MemoryDB cluster", "OpenSearch domain",
}

// dataColumns are the functions with which data.md.tmpl fills the cells of its tables.
var dataColumns = template.FuncMap{
	"safeguards": safeguards,
	"copies":     copies,
	"traitsOf":   func(store *model.DataStore) string { return replacing(kinds.Catalog().Traits(store.Tokens[0])) },
	"isInLab":    func(store *model.DataStore) bool { return !slices.Contains(notInLab, store.Noun) },
}

// safeguards says which inputs keep the delete from happening.
func safeguards(store *model.DataStore) string {
	var all []string
	if store.Force != "" {
		all = append(all, "leaving `"+store.Force+"` off")
	}
	for _, input := range []string{store.Protection, store.SkipDelete} {
		if input != "" {
			all = append(all, "`"+input+"`")
		}
	}
	return strings.Join(all, "; ")
}

// copies lists what a delete can leave behind, each with the inputs that decide it.
func copies(store *model.DataStore) string {
	var all []string
	for _, left := range store.Copies {
		all = append(all, left.Noun+" ("+cmp.Or(codeList(left.Inputs), "always")+")")
	}
	return strings.Join(all, "; ")
}
