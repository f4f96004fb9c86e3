package fakecloud

import (
	"fmt"
	"io"
	"net/http"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
)

func (*Server) routeAccount(routes *http.ServeMux) {
	routes.Handle("GET /api/capabilities", fixed(`{"capabilities": []}`))
	routes.Handle("GET /api/user", fixed(`{"githubLogin": "`+Organization+`"}`))
}

func (s *Server) routeStack(routes *http.ServeMux) {
	const project = "/api/stacks/" + Organization + "/{project}"
	const stack = project + "/{stack}"
	const update = stack + "/{kind}/1"
	routes.Handle("POST "+project, fixed("{}"))
	routes.HandleFunc("GET "+stack, func(w http.ResponseWriter, r *http.Request) {
		const reply = `{"orgName": %q, "projectName": %q, "stackName": %q}`
		fixed(fmt.Sprintf(reply, Organization, r.PathValue("project"), r.PathValue("stack")))(w, r)
	})
	routes.Handle("GET "+stack+"/export", typed(s, func(nothing) apitype.UntypedDeployment { return s.state }))
	for _, kind := range []string{"preview", "update", "refresh", "destroy"} {
		routes.Handle("POST "+stack+"/"+kind, typed(s, func(nothing) apitype.UpdateProgramResponse {
			return apitype.UpdateProgramResponse{UpdateID: "1", RequiredPolicies: s.required}
		}))
	}
	routes.Handle("POST "+update, fixed(`{"version": 1, "token": "fake-lease"}`))
	routes.Handle("POST "+update+"/renew_lease", fixed(`{"token": "fake-lease"}`))
	routes.Handle("POST "+update+"/events/batch", fixed("{}"))
	routes.Handle("POST "+update+"/complete", fixed("{}"))
	routes.Handle("PATCH "+update+"/checkpoint", typed(s, func(checkpoint apitype.PatchUpdateCheckpointRequest) nothing {
		s.state = apitype.UntypedDeployment{
			Version:    checkpoint.Version,
			Features:   checkpoint.Features,
			Deployment: checkpoint.Deployment,
		}
		return nothing{}
	}))
}

func (s *Server) routePacks(routes *http.ServeMux) {
	const organization = "/api/orgs/" + Organization
	const archive = "/storage/pack.tgz"
	routes.Handle("POST "+organization+"/policypacks", typed(s, func(pack apitype.CreatePolicyPackRequest) apitype.CreatePolicyPackResponse {
		s.published = pack
		return apitype.CreatePolicyPackResponse{Version: 1, UploadURI: s.URL + archive}
	}))
	routes.HandleFunc("PUT "+archive, func(w http.ResponseWriter, r *http.Request) {
		upload, err := io.ReadAll(r.Body)
		if err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
			return
		}
		s.mu.Lock()
		defer s.mu.Unlock()
		s.upload = upload
	})
	routes.HandleFunc("GET "+archive, func(w http.ResponseWriter, _ *http.Request) {
		_, upload := s.Published()
		_, _ = w.Write(upload)
	})
	routes.Handle("POST "+organization+"/policypacks/{name}/versions/{version}/complete", fixed("{}"))
	routes.Handle("GET "+organization+"/policypacks/{name}/versions/{version}", fixed("{}"))
	routes.Handle("GET "+organization+"/policygroups/{group}", fixed("{}"))
	routes.Handle("PATCH "+organization+"/policygroups/{group}", typed(s, func(change apitype.UpdatePolicyGroupRequest) nothing {
		s.required = nil
		if pack := change.AddPolicyPack; pack != nil && pack.Name == s.published.Name {
			s.required = []apitype.RequiredPolicy{{
				Name:         pack.Name,
				Version:      1,
				VersionTag:   s.published.VersionTag,
				PackLocation: s.URL + archive,
				Config:       pack.Config,
			}}
		}
		return nothing{}
	}))
}
