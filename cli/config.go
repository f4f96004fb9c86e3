package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"

	"replaceguard/policies"
)

// readConfig reads a --policy-pack-config file, and refuses one that Pulumi would refuse.
func readConfig(file string) (map[string]policies.PolicyConfig, error) {
	text, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	entries, err := parseConfig(text)
	if malformed, isSyntaxError := errors.AsType[*json.SyntaxError](err); isSyntaxError {
		return nil, fmt.Errorf("%s: Pulumi reads only plain JSON, in UTF-8 with no byte order mark: %w at byte %d",
			file, err, malformed.Offset)
	}
	if err != nil {
		return nil, fmt.Errorf("%s is not a policy pack configuration: %w", file, err)
	}
	given, problems, err := validateConfig(entries)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	if len(problems) > 0 {
		return nil, fmt.Errorf("%s: %s", file, strings.Join(problems, "; "))
	}
	return given, nil
}

// newConfig is stricter than the pack: a mistake in the file is an error here, because a script may run
// `pulumi destroy` on the strength of the exit code alone.
func newConfig(file string, given map[string]policies.PolicyConfig) (*policies.Config, error) {
	config := policies.NewConfig(given)
	if len(config.Mistakes) > 0 {
		return nil, fmt.Errorf("%s: %s", file, strings.Join(config.Mistakes, "; "))
	}
	return config, nil
}

// loadDestroyConfig returns the configuration of destroy-check, or the defaults if file is "".
func loadDestroyConfig(file string) (*policies.Config, error) {
	if file == "" {
		return policies.NewConfig(nil), nil
	}
	given, err := readConfig(file)
	if err != nil {
		return nil, err
	}
	// The exit code must never call clear what was not checked.
	if given["delete-blocked"].Level == policies.Disabled {
		return nil, fmt.Errorf("%s disables delete-blocked, so nothing would be checked", file)
	}
	notChecked := given["not-checked"]
	if notChecked.Level == policies.Disabled {
		notChecked.Level = policies.Advisory
		given["not-checked"] = notChecked
	}
	return newConfig(file, given)
}
