package dist

import (
	"fmt"
	"slices"
	"strings"
)

// Platform is a GOOS and a GOARCH.
type Platform struct{ OS, Arch string }

func (p Platform) String() string { return p.OS + "/" + p.Arch }

var supported = []Platform{
	{"darwin", "amd64"}, {"darwin", "arm64"}, {"linux", "amd64"}, {"linux", "arm64"}, {"windows", "amd64"}, {"windows", "arm64"},
}

// ParsePlatforms reads OS/ARCH pairs, separated by spaces or commas. An empty list means every supported platform.
func ParsePlatforms(list string) ([]Platform, error) {
	var platforms []Platform
	for name := range strings.FieldsSeq(strings.ReplaceAll(list, ",", " ")) {
		system, arch, _ := strings.Cut(name, "/")
		platform := Platform{system, arch}
		if !slices.Contains(supported, platform) {
			return nil, fmt.Errorf("%q is not one of %v", name, supported)
		}
		if !slices.Contains(platforms, platform) {
			platforms = append(platforms, platform)
		}
	}
	if len(platforms) == 0 {
		return slices.Clone(supported), nil
	}
	return platforms, nil
}
