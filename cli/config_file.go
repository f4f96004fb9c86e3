package cli

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/xeipuuv/gojsonschema"

	"replaceguard/analyzer"
	"replaceguard/internal/props"
	"replaceguard/policies"
)

// This reads a --policy-pack-config file as the engine does, and a test compares the two.
// The engine's own package would bring its whole plugin host into the binary and into every start.

type jsonObject = map[string]json.RawMessage

// configEntry is what a file says under one policy, or under "all".
type configEntry struct {
	level    policies.Level
	settings jsonObject
}

func parseConfig(text []byte) (map[string]configEntry, error) {
	listed, err := policiesIn(text)
	if err != nil {
		return nil, err
	}
	entries := map[string]configEntry{}
	for _, name := range slices.Sorted(maps.Keys(listed)) {
		if entry, err := parseEntry(listed[name]); err != nil {
			return nil, fmt.Errorf("%q: %w", name, err)
		} else if entry.level != "" || len(entry.settings) > 0 {
			entries[name] = entry
		}
	}
	return entries, nil
}

// policiesIn leaves out the environments and exceptions, which only the engine acts on.
func policiesIn(text []byte) (top jsonObject, _ error) {
	if len(bytes.TrimSpace(text)) == 0 {
		return nil, nil
	}
	if err := json.Unmarshal(text, &top); err != nil {
		return nil, err
	}
	var versioned struct {
		Version  *float64
		Policies jsonObject
	}
	if numbered := json.Unmarshal(top["version"], &versioned.Version) == nil && versioned.Version != nil; !numbered {
		delete(top, "environments")
		return top, nil
	}
	if *versioned.Version != 2 {
		return nil, errors.New(`"version" must be 2`)
	}
	err := json.Unmarshal(text, &versioned)
	return versioned.Policies, err
}

func parseEntry(text json.RawMessage) (entry configEntry, _ error) {
	level := text
	if json.Unmarshal(text, &entry.settings) == nil && entry.settings != nil {
		level = entry.settings["enforcementLevel"]
		delete(entry.settings, "enforcementLevel")
	}
	known := []policies.Level{policies.Advisory, policies.Mandatory, policies.Remediate, policies.Disabled}
	if level != nil && (json.Unmarshal(level, &entry.level) != nil || !slices.Contains(known, entry.level)) {
		return entry, fmt.Errorf("%s is not a valid enforcement level", level)
	}
	return entry, nil
}

// reconcile gives every policy its level, and checks its settings against the schema that the engine is given.
func reconcile(entries map[string]configEntry) (given map[string]policies.PolicyConfig, problems []string, _ error) {
	given = map[string]policies.PolicyConfig{}
	for name, entry := range entries {
		settings, err := json.Marshal(entry.settings)
		if err != nil {
			return nil, nil, err
		}
		given[name] = policies.PolicyConfig{Level: entry.level, Properties: props.FromJSON(settings)}
	}
	for _, each := range policies.All() {
		entry := entries[each.Name]
		given[each.Name] = policies.PolicyConfig{Level: cmp.Or(entry.level, entries["all"].level, policies.Level(each.Level)), Properties: given[each.Name].Properties}
		if len(entry.settings) == 0 {
			continue
		}
		schema, err := analyzer.ConfigSchema(each).MarshalJSON()
		if err != nil {
			return nil, nil, err
		}
		result, err := gojsonschema.Validate(gojsonschema.NewGoLoader(jsonObject{"properties": schema}), gojsonschema.NewGoLoader(entry.settings))
		if err != nil {
			return nil, nil, err
		}
		for _, problem := range result.Errors() {
			problems = append(problems, each.Name+": "+problem.String())
		}
	}
	return given, problems, nil
}
