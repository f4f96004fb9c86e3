package fakeaws

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"regexp"
	"strconv"
	"strings"
)

// request is a call that is being answered.
type request struct {
	Call
	service   *service
	operation string
	// page counts from 1, and offset is the position in the whole list at which that page starts.
	page, offset int
	// pageCap is the size that Server.SetPageSize has set.
	pageCap int
	// logIndex is the call's position in Server.calls.
	logIndex int
	fault    Fault
	worlds   []*World
	// redirect is the region that S3 sends the caller to.
	redirect string
}

var credentialScope = regexp.MustCompile(`Credential=([^/]*)/\d+/([^/]*)/([^/]*)/`)

func parseRequest(from *http.Request) (*request, error) {
	if err := from.ParseForm(); err != nil {
		return nil, err
	}
	// The only call without a signature is sts:AssumeRoleWithWebIdentity.
	r := &request{Call: Call{Params: from.Form}, service: stsService, page: 1}
	scope := credentialScope.FindStringSubmatch(from.Header.Get("Authorization"))
	if scope != nil {
		r.Key, r.Region, r.service = scope[1], scope[2], serviceSignedAs(scope[3])
	}
	if r.service.protocol == jsonProtocol && from.Method == http.MethodPost {
		if err := readJSON(from.Body, r.Params); err != nil {
			return nil, err
		}
	}
	r.readOperation(from)
	r.Action = r.service.name + ":" + r.operation
	if token := r.pageToken(); token != "" {
		if _, err := fmt.Sscanf(token, tokenFormat, &r.page, &r.offset); err != nil {
			return nil, fmt.Errorf("page token: %w", err)
		}
	}
	return r, nil
}

func (r *request) readOperation(from *http.Request) {
	_, target, hasTarget := strings.Cut(from.Header.Get("X-Amz-Target"), ".")
	switch {
	case hasTarget:
		r.operation = target
	case r.service.readPath != nil:
		r.service.readPath(r, strings.Split(strings.Trim(from.URL.Path, "/"), "/"))
	default:
		r.operation = r.Params.Get("Action")
	}
}

func (r *request) pageToken() string {
	// Route 53 pages by record name. A name with a dot in it is a DNS name that the caller has chosen, and no token.
	if r.service == route53Service && !strings.Contains(r.Params.Get("name"), ".") {
		return r.Params.Get("name")
	}
	names := []string{"NextToken", "nextToken", "Marker", "key-marker", "ExclusiveStartBackupArn"}
	return cmp.Or(mapped(names, r.Params.Get)...)
}

func readJSON(body io.Reader, into url.Values) error {
	var fields map[string]json.RawMessage
	if err := json.NewDecoder(body).Decode(&fields); err != nil {
		return err
	}
	for name, raw := range fields {
		var list []string
		if json.Unmarshal(raw, &list) != nil {
			list = []string{strings.Trim(string(raw), `"`)}
		}
		into[name] = list
	}
	return nil
}

// numbered returns the values of a query list: prefix.1, prefix.2 and so on.
func (r *request) numbered(prefix string) (values []string) {
	for i := 1; r.Params.Has(prefix + "." + strconv.Itoa(i)); i++ {
		values = append(values, r.Params.Get(prefix+"."+strconv.Itoa(i)))
	}
	return values
}

// fail makes the reply an error, whatever the handler goes on to return.
func (r *request) fail(code string) string {
	r.Code = cmp.Or(r.Code, code)
	return ""
}
