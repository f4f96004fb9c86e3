package advice

import (
	"regexp"
	"slices"

	"replaceguard/internal/fix"
	"replaceguard/internal/model"
	"replaceguard/plan"
)

// setsOption lists the wordings that tell the user to set a resource option.
var setsOption = []fix.Wording{
	fix.Alias, fix.AliasMoved, fix.AliasEach, fix.AliasOneOf, fix.CreateFirst, fix.DeleteFirst, fix.DeleteFirstOn,
	fix.Import, fix.Keep, fix.Protect, fix.ReplaceWith, fix.Retain,
}

// underLibraryComponent matches a URN whose parent is a component of a well-known package. Such a component runs in a
// process of its own, so the state may not say where its children were declared.
var underLibraryComponent = regexp.MustCompile(`(::|\$)(awsx|eks|aws-apigateway|aws-static-website):[^$]*\$`)

// ThroughTransform adds a step to each fix that sets an option on r, if it is a library that declares r. The program has no
// line on which to set an option for the policy attachment inside a CallbackFunction, for example.
func ThroughTransform(stack model.Stack, r model.Resource, fixes []fix.Fix) []fix.Fix {
	isRenamedFromLibrary := func(step fix.Step) bool { return IsFromLibrary(stack.Find(plan.URN(step.Renaming.From))) }
	isRename := func(f fix.Fix) bool { return slices.ContainsFunc(f, isRenamedFromLibrary) }
	needsOption := slices.ContainsFunc(fixes, func(f fix.Fix) bool { return f.Has(setsOption...) })
	if !needsOption || !r.Exists() || !IsFromLibrary(r.Change) && !slices.ContainsFunc(fixes, isRename) {
		return fixes
	}
	transform := fix.LanguageOf(stack.Language()).Transform
	fixes = slices.Clone(fixes)
	for i, f := range fixes {
		if transform != "" && f.Has(setsOption...) {
			fixes[i] = append(slices.Clip(f), fix.InTransform.With(transform))
		}
	}
	return fixes
}

// IsFromLibrary reports whether a library, and not the program itself, declares a resource. It takes nil too.
func IsFromLibrary(change *plan.Change) bool {
	if change == nil {
		return false
	}
	return change.Old != nil && change.Old.FromLibrary || underLibraryComponent.MatchString(string(change.URN))
}
