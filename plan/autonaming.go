package plan

import (
	"regexp"
	"strings"

	"replaceguard/internal/props"
)

var randomPart = regexp.MustCompile(`\$\{((hex|alphanum|string|num)\(\d+\)|uuid)\}`)

// namesLackRandomness reports whether a pulumi:autonaming setting gives a type predictable names.
// The engine then deletes before it replaces, whatever the resource's options say.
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
