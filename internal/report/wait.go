package report

import (
	"slices"

	"replaceguard/internal/fate"
	"replaceguard/internal/prose"
)

// fatalWait returns how long and for what, as in "45 minutes for Lambda ...", if the provider waits for a holder
// before it sends the delete, and will give up on that wait. Otherwise it returns "".
// Only the surest holders count, because they decide how the delete ends.
func fatalWait(d *fate.Delete) string {
	wait := d.Decl.Delete.Wait
	obstacles := d.Judged.Obstacles()
	isAwaited := func(holder fate.JudgedHolder) bool {
		return holder.Fate == obstacles[0].Fate && wait.For(holder.Holder)
	}
	if wait == nil || !slices.ContainsFunc(obstacles, isAwaited) {
		return ""
	}
	return prose.Duration(max(wait.AtLeast, d.Decl.Delete.RetryFor(d.Old))) + " for " + wait.What
}
