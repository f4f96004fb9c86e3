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

// This file reads a --policy-pack-config file the way Pulumi's engine does, and a test compares the two.
// Importing the engine's own parser would link its whole plugin host into the binary, and slow every start.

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
		entry, err := parseEntry(listed[name])
		if err != nil {
			return nil, fmt.Errorf("%q: %w", name, err)
		}
		if entry.level != "" || len(entry.settings) > 0 {
			entries[name] = entry
		}
	}
	return entries, nil
}

// policiesIn returns what the file says under each policy. In a file with `"version": 2` that is under "policies",
// and otherwise it is at the top. The environments and exceptions are left out, since only the engine acts on them.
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
	hasVersion := json.Unmarshal(top["version"], &versioned.Version) == nil && versioned.Version != nil
	if !hasVersion {
		delete(top, "environments")
		return top, nil
	}
	if *versioned.Version != 2 {
		return nil, errors.New(`"version" must be 2`)
	}
	err := json.Unmarshal(text, &versioned)
	return versioned.Policies, err
}

// parseEntry reads either a level, such as "advisory", or an object with settings and perhaps an "enforcementLevel".
func parseEntry(text json.RawMessage) (entry configEntry, _ error) {
	level := text
	isObject := json.Unmarshal(text, &entry.settings) == nil && entry.settings != nil
	if isObject {
		level = entry.settings["enforcementLevel"]
		delete(entry.settings, "enforcementLevel")
	}
	if level == nil {
		return entry, nil
	}
	known := []policies.Level{policies.Advisory, policies.Mandatory, policies.Remediate, policies.Disabled}
	err := json.Unmarshal(level, &entry.level)
	if err != nil || !slices.Contains(known, entry.level) {
		return entry, fmt.Errorf("%s is not a valid enforcement level", level)
	}
	return entry, nil
}

// validateConfig gives every policy its level, and checks its settings against the schema that the pack gives to Pulumi.
func validateConfig(entries map[string]configEntry) (given map[string]policies.PolicyConfig, problems []string, _ error) {
	given = map[string]policies.PolicyConfig{}
	for name, entry := range entries {
		settings, err := json.Marshal(entry.settings)
		if err != nil {
			return nil, nil, err
		}
		given[name] = policies.PolicyConfig{Level: entry.level, Properties: props.FromJSON(settings)}
	}
	for _, policy := range policies.All() {
		entry := entries[policy.Name]
		config := given[policy.Name]
		config.Level = cmp.Or(entry.level, entries["all"].level, policy.Level)
		given[policy.Name] = config

		found, err := schemaProblems(policy, entry.settings)
		if err != nil {
			return nil, nil, err
		}
		problems = append(problems, found...)
	}
	return given, problems, nil
}

func schemaProblems(policy *policies.Policy, settings jsonObject) (problems []string, _ error) {
	if len(settings) == 0 {
		return nil, nil
	}
	properties, err := analyzer.ConfigSchema(policy).MarshalJSON()
	if err != nil {
		return nil, err
	}
	schema := gojsonschema.NewGoLoader(jsonObject{"properties": properties})
	result, err := gojsonschema.Validate(schema, gojsonschema.NewGoLoader(settings))
	if err != nil {
		return nil, err
	}
	for _, problem := range result.Errors() {
		problems = append(problems, policy.Name+": "+problem.String())
	}
	return problems, nil
}
