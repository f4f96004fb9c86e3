package kinds

import "replaceguard/internal/model"

// A new `repositoryName` renames a repository in place.
var codeCommitTypes = []*model.Type{likeUndeclared("aws:codecommit/repository:Repository", regionalTraits())}
