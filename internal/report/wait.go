package report

import (
	"slices"

	"replaceguard/internal/fate"
	"replaceguard/internal/prose"
)

// fatalWait words the wait in which the provider gives up before it tries the delete, or returns "".
// Only the surest obstacles count, since they decide how the delete ends.
func fatalWait(d *fate.Delete) string {
	wait, obstacles := d.Decl.Delete.Wait, d.Judged.Obstacles()
	isAwaited := func(hold fate.JudgedHolder) bool { return hold.Fate == obstacles[0].Fate && wait.For(hold.Holder) }
	if wait == nil || !slices.ContainsFunc(obstacles, isAwaited) {
		return ""
	}
	return prose.Duration(max(wait.AtLeast, d.Decl.Delete.RetryFor(d.Old))) + " for " + wait.What
}
