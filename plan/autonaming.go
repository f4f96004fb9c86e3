package plan

import (
	"regexp"
	"strings"

	"replaceguard/internal/props"
)

var randomPart = regexp.MustCompile(`\$\{((hex|alphanum|string|num)\(\d+\)|uuid)\}`)

// namesLackRandomness reports whether a pulumi:autonaming setting, such as `mode: verbatim`, gives a type names with
// no random part. The engine then replaces delete-first, whatever the resource's options say.
// The setting for the type overrides the setting for its provider, which overrides the setting for the stack.
func namesLackRandomness(setting props.Value, typ string) bool {
	pkg, _, _ := strings.Cut(typ, ":")
	provider := setting.Get("providers").Get(pkg)
	for _, scope := range []props.Value{provider.Get("resources").Get(typ), provider, setting} {
		if pattern := scope.Get("pattern").Text(); pattern != "" {
			return !randomPart.MatchString(pattern)
		}
		if mode := scope.Get("mode").Text(); mode != "" {
			return mode != "default"
		}
	}
	return false
}
