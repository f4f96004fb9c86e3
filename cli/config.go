package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"

	"replaceguard/policies"
)

// loadConfig reads a --policy-pack-config file. It is stricter than the pack: a mistake in the file is an error here,
// because a script may run `pulumi destroy` on the strength of the exit code alone.
func loadConfig(file string) (*policies.Config, error) {
	if file == "" {
		return policies.NewConfig(nil), nil
	}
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
	// The exit code must never call clear what was not checked.
	if given["delete-blocked"].Level == policies.Disabled {
		return nil, fmt.Errorf("%s disables delete-blocked, so nothing would be checked", file)
	}
	notChecked := given["not-checked"]
	if notChecked.Level == policies.Disabled {
		notChecked.Level = policies.Advisory
		given["not-checked"] = notChecked
	}
	config := policies.NewConfig(given)
	if len(config.Mistakes) > 0 {
		return nil, fmt.Errorf("%s: %s", file, strings.Join(config.Mistakes, "; "))
	}
	return config, nil
}
