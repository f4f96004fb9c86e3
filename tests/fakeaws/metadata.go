package fakeaws

import (
	"io"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"time"
)

// Metadata is the metadata service of an instance that has a role.
type Metadata struct {
	*httptest.Server
	// Asked is set by any request.
	Asked atomic.Bool
}

// StartMetadata serves, on a loopback port, the instance's region and the access key of its role.
func StartMetadata(region, key string) *Metadata {
	const roles = "/latest/meta-data/iam/security-credentials/"
	replies := map[string]string{
		"/latest/api/token":                          "fake-session-token",
		"/latest/dynamic/instance-identity/document": toJSON(map[string]string{"region": region}),
		roles: "runner",
		roles + "runner": toJSON(map[string]string{
			"Code":            "Success",
			"AccessKeyId":     key,
			"SecretAccessKey": SecretKey,
			"Expiration":      time.Now().Add(time.Hour).UTC().Format(time.RFC3339),
		}),
	}
	m := &Metadata{}
	m.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		m.Asked.Store(true)
		reply, known := replies[r.URL.Path]
		if !known {
			http.NotFound(w, r)
			return
		}
		w.Header().Set("X-Aws-Ec2-Metadata-Token-Ttl-Seconds", "300")
		_, _ = io.WriteString(w, reply)
	}))
	return m
}
