// Package version holds the one version number, which the binary, the pack's metadata and `make dist` all use.
package version

// Number is the release's version.
const Number = "0.2.0"
