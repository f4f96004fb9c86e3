package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"

	"replaceguard/policies"
)

// loadConfig refuses a configuration under which a verdict would mislead.
func loadConfig(file string) (*policies.Config, error) {
	if file == "" {
		return policies.NewConfig(nil), nil
	}
	text, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	entries, err := parseConfig(text)
	if malformed := (*json.SyntaxError)(nil); errors.As(err, &malformed) {
		return nil, fmt.Errorf("%s: Pulumi reads only plain JSON, in UTF-8 with no byte order mark: %w at byte %d", file, err, malformed.Offset)
	} else if err != nil {
		return nil, fmt.Errorf("%s is not a policy pack configuration: %w", file, err)
	}
	given, problems, err := reconcile(entries)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	} else if len(problems) > 0 {
		return nil, fmt.Errorf("%s: %s", file, strings.Join(problems, "; "))
	}
	// The exit code must never call clear what was not checked.
	if given["delete-blocked"].Level == policies.Disabled {
		return nil, fmt.Errorf("%s disables delete-blocked, so nothing would be checked", file)
	}
	if unchecked := given["not-checked"]; unchecked.Level == policies.Disabled {
		given["not-checked"] = policies.PolicyConfig{Level: policies.Advisory, Properties: unchecked.Properties}
	}
	config := policies.NewConfig(given)
	if len(config.Mistakes) > 0 {
		return nil, fmt.Errorf("%s: %s", file, strings.Join(config.Mistakes, "; "))
	}
	return config, nil
}
