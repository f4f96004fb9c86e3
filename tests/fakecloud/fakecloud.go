// Package fakecloud serves, on loopback, the part of the Pulumi Cloud API that the CLI needs to publish and enable a
// policy pack and to run one stack under it. It follows the CLI's client code, not the real service.
package fakecloud

import (
	"compress/gzip"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"sync"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
)

// Organization owns the stack and the pack.
const Organization = "acme"

// Server holds one stack's state, one published pack, and whether that pack is required.
type Server struct {
	*httptest.Server

	mu        sync.Mutex
	state     apitype.UntypedDeployment
	published apitype.CreatePolicyPackRequest
	upload    []byte
	required  []apitype.RequiredPolicy
}

// Start serves an organization with an empty stack and no pack.
func Start() *Server {
	s := &Server{state: apitype.UntypedDeployment{Version: 3, Deployment: json.RawMessage("{}")}}
	routes := http.NewServeMux()
	s.routeAccount(routes)
	s.routeStack(routes)
	s.routePacks(routes)
	s.Server = httptest.NewServer(routes)
	return s
}

// Env returns the NAME=value pairs that log the CLI in to this server.
func (s *Server) Env() []string {
	return []string{"PULUMI_BACKEND_URL=" + s.URL, "PULUMI_ACCESS_TOKEN=fake-token"}
}

// Published returns the request of the last `pulumi policy publish`, and the archive that it uploaded.
func (s *Server) Published() (apitype.CreatePolicyPackRequest, []byte) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.published, s.upload
}

type nothing struct{}

// fixed always answers with the same body.
func fixed(body string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, body) }
}

// typed decodes a JSON request, answers it under the server's lock, and encodes the reply.
func typed[In, Out any](s *Server, answer func(In) Out) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var in In
		if err := decode(r, &in); err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
			return
		}
		s.mu.Lock()
		defer s.mu.Unlock()
		_ = json.NewEncoder(w).Encode(answer(in))
	}
}

func decode[In any](r *http.Request, in *In) (err error) {
	if r.Method == http.MethodGet {
		return nil
	}
	body := r.Body
	if r.Header.Get("Content-Encoding") == "gzip" {
		if body, err = gzip.NewReader(body); err != nil {
			return err
		}
	}
	return json.NewDecoder(body).Decode(in)
}
