// Package version holds the one version number, which the commands, the pack's metadata and `make dist` all use.
// It is a package of its own so that the packaging tool can read the number without importing the pack.
package version

// Number is the release's version.
const Number = "0.3.0"
