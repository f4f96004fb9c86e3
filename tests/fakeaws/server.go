package fakeaws

import (
	"cmp"
	"context"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// The credentials that Env hands out.
const (
	AccessKey = "fake-access-key"
	SecretKey = "fake-secret-key"
)

// Server serves some worlds. It is safe for concurrent use.
type Server struct {
	// URL is the endpoint of every service.
	URL string

	http    *httptest.Server
	closing context.Context
	release context.CancelFunc

	worldsMu sync.RWMutex
	worlds   []*World

	mu       sync.Mutex
	latency  time.Duration
	pageSize int
	faults   []*Fault
	buckets  map[string]*rate.Limiter
	calls    Calls
}

// Start serves the worlds on a loopback port.
func Start(first *World, others ...*World) *Server {
	s := &Server{worlds: append([]*World{first}, others...)}
	s.closing, s.release = context.WithCancel(context.Background())
	s.http = httptest.NewServer(http.HandlerFunc(s.serve))
	s.URL = s.http.URL
	return s
}

// Close ends hanging calls and stops the server. Later connections are refused.
func (s *Server) Close() {
	s.release()
	s.http.Close()
}

// Env returns the NAME=value pairs that point the SDK at this server and away from the user's own account.
func (s *Server) Env() []string {
	env := []string{
		"AWS_ENDPOINT_URL=" + s.URL, "AWS_IGNORE_CONFIGURED_ENDPOINT_URLS=false", "AWS_REGION=" + s.worlds[0].region(),
		"AWS_ACCESS_KEY_ID=" + AccessKey, "AWS_SECRET_ACCESS_KEY=" + SecretKey, "AWS_SESSION_TOKEN=",
		"AWS_PROFILE=", "AWS_DEFAULT_PROFILE=", "AWS_DEFAULT_REGION=", "AWS_ROLE_ARN=", "AWS_WEB_IDENTITY_TOKEN_FILE=",
		"AWS_CONTAINER_CREDENTIALS_FULL_URI=", "AWS_CONTAINER_CREDENTIALS_RELATIVE_URI=", "AWS_CA_BUNDLE=",
		"AWS_CONFIG_FILE=" + os.DevNull, "AWS_SHARED_CREDENTIALS_FILE=" + os.DevNull, "AWS_EC2_METADATA_DISABLED=true",
	}
	for _, service := range services {
		env = append(env, "AWS_ENDPOINT_URL_"+service.sdkID+"=")
	}
	return env
}

// Setenv passes each pair of Env to a function such as a test's Setenv.
func (s *Server) Setenv(set func(name, value string)) {
	for _, pair := range s.Env() {
		name, value, _ := strings.Cut(pair, "=")
		set(name, value)
	}
}

// Edit changes the first world between calls. The function may also change any other world.
func (s *Server) Edit(change func(*World)) {
	s.worldsMu.Lock()
	defer s.worldsMu.Unlock()
	change(s.worlds[0])
}

// SetLatency delays every reply.
func (s *Server) SetLatency(latency time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.latency = latency
}

// SetPageSize caps every page, whatever the caller asks for. Zero lifts the cap.
func (s *Server) SetPageSize(size int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.pageSize = size
}

// Calls returns the calls so far, in order of arrival.
func (s *Server) Calls() Calls {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.calls)
}

// Reset forgets the calls and the faults.
func (s *Server) Reset() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.calls, s.faults = nil, nil
}

func (s *Server) serve(w http.ResponseWriter, from *http.Request) {
	r, err := parseRequest(from)
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	latency := s.admit(r)
	if r.fault.Hang {
		latency = time.Hour
	}
	select {
	case <-time.After(latency):
	case <-from.Context().Done():
		panic(http.ErrAbortHandler)
	case <-s.closing.Done():
		panic(http.ErrAbortHandler)
	}
	if r.fault.Before != nil {
		s.Edit(r.fault.Before)
	}
	body := s.answer(r)
	s.finish(r)
	r.reply(w, body)
}

// admit logs the call and picks its fault. It runs before the answer so that a call which hangs is logged too.
func (s *Server) admit(r *request) (latency time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	r.Start, r.logIndex = time.Now(), len(s.calls)
	s.calls = append(s.calls, r.Call)
	r.fault = s.faultFor(r)
	r.pageCap = s.pageSize
	return s.latency
}

func (s *Server) finish(r *request) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if i := r.logIndex; i < len(s.calls) && s.calls[i].Start.Equal(r.Start) {
		s.calls[i].End, s.calls[i].Code = time.Now(), r.Code
	}
}

func (s *Server) answer(r *request) string {
	handle, known := r.service.handlers[r.operation]
	switch {
	case r.fault.Code != "":
		return r.fail(r.fault.Code)
	case r.fault.Body != "":
		return r.fault.Body
	case !known:
		return r.fail("InvalidAction")
	}
	s.worldsMu.RLock()
	defer s.worldsMu.RUnlock()
	r.worlds = s.worlds
	return handle(s.worldOf(r), r)
}

func (s *Server) worldOf(r *request) *World {
	key, region := r.Key, r.Region
	account := accountOfRoleKey(key)
	for _, w := range s.worlds {
		if key != "" && w.AccessKey == key {
			account = w.account()
		}
	}
	account = cmp.Or(account, s.worlds[0].account())
	for _, w := range s.worlds {
		if w.account() == account && (r.service.global || w.region() == region) {
			return w
		}
	}
	return &World{Account: account, Region: region}
}
