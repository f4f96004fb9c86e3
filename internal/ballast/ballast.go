// Package ballast keeps Go's garbage collector from running while the binary starts.
//
// The AWS SDK builds about 8 MB of tables before main, and the collector would scan them twice on the way, although
// none of it is garbage. That is too early for debug.SetGCPercent. The collector instead waits until the heap has
// doubled, so this package makes the heap look large, with a block that it never touches and that takes no real memory.
//
// The package must import nothing. Go initializes a package only after its imports, so this one then comes before the SDK.
package ballast

var block = make([]byte, 24<<20) //nolint:unused // Only its size matters.

// Release lets the collector go by the real heap again, so that a long run takes no more memory than it needs.
func Release() { block = nil }
