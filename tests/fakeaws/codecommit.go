package fakeaws

var codeCommitService = &service{
	name:        "codecommit",
	sdkID:       "CODECOMMIT",
	endpointKey: "codecommit",
	protocol:    jsonProtocol,
	handlers: map[string]handler{
		"ListBranches": (*World).listBranches,
	},
}

// CodeRepository is a CodeCommit repository.
var CodeRepository = &StoreType{service: "codecommit"}

func (w *World) listBranches(r *request) string {
	repository := w.storeCalled(CodeRepository, r.Params.Get("repositoryName"))
	if repository == nil {
		return r.fail("RepositoryDoesNotExistException")
	}
	page, token := paged(r, unpaged, repository.Items, nil)
	return jsonPage("branches", "nextToken", token, append([]string{}, page...))
}
