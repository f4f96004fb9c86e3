package fakeaws

import (
	"cmp"
	"encoding/json"
	"encoding/xml"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

type request struct {
	Call
	service, operation string
	page, offset       int
	pageCap, logIndex  int
	fault              Fault
	worlds             []*World
	// redirect is the region that S3 sends the caller to.
	redirect string
}

var credentialScope = regexp.MustCompile(`Credential=([^/]*)/\d+/([^/]*)/([^/]*)/`)

func parseRequest(from *http.Request) (*request, error) {
	if err := from.ParseForm(); err != nil {
		return nil, err
	}
	// The only call without a signature is the one for a web identity.
	r := &request{Call: Call{Params: from.Form}, service: "sts", operation: from.Form.Get("Action"), page: 1}
	if scope := credentialScope.FindStringSubmatch(from.Header.Get("Authorization")); scope != nil {
		r.Key, r.Region, r.service = scope[1], scope[2], scope[3]
	}
	if _, operation, isJSON := strings.Cut(from.Header.Get("X-Amz-Target"), "."); isJSON {
		r.operation = operation
		if err := readJSON(from.Body, r.Params); err != nil {
			return nil, err
		}
	} else if err := r.route(from); err != nil {
		return nil, err
	}
	if r.service == "tagging" {
		// It signs under one name and is authorized under another.
		r.service = "tag"
	}
	r.Action = r.service + ":" + r.operation
	// Route 53 pages by name, and a caller that gives a type too has chosen that name itself.
	nextName := map[bool]string{false: r.Params.Get("name")}[r.Params.Has("type")]
	if token := cmp.Or(r.Params.Get("NextToken"), r.Params.Get("nextToken"), r.Params.Get("Marker"), r.Params.Get("key-marker"), nextName); token != "" {
		if _, err := fmt.Sscanf(token, tokenFormat, &r.page, &r.offset); err != nil {
			return nil, fmt.Errorf("page token: %w", err)
		}
	}
	return r, nil
}

// route reads the operation off the path, for the services that put it there.
func (r *request) route(from *http.Request) error {
	path := strings.Split(strings.Trim(from.URL.Path, "/"), "/")
	switch last := path[len(path)-1]; {
	case r.service == "lambda" && last == "functions":
		r.operation = "ListFunctions"
	case r.service == "route53" && last == "rrset":
		r.operation, r.Params["Id"] = "ListResourceRecordSets", path[len(path)-2:len(path)-1]
	case r.service == "s3" && len(path) == 1 && r.Params.Has("versions"):
		r.operation, r.Params["Bucket"] = "ListBucketVersions", path
	case r.service == "s3" && len(path) == 1 && r.Params.Has("versioning"):
		r.operation, r.Params["Bucket"] = "GetBucketVersioning", path
	case r.service == "batch":
		r.operation = map[string]string{"describecomputeenvironments": "DescribeComputeEnvironments", "describejobqueues": "DescribeJobQueues"}[last]
		return readJSON(from.Body, r.Params)
	}
	return nil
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

func (r *request) reply(w http.ResponseWriter, body string) {
	speaksJSON := slices.Contains([]string{"acm", "batch", "dynamodb", "ecr", "ecs", "events", "lambda", "logs", "secretsmanager", "tag"}, r.service)
	message := cmp.Or(r.fault.Message, "refused for "+r.Key)
	failure := text("Code", r.Code) + text("Message", message)
	switch {
	case r.Code != "" && speaksJSON:
		w.Header().Set("X-Amzn-Errortype", r.Code)
		body = toJSON(map[string]string{"__type": r.Code, "message": message})
	case r.Code != "" && r.service == "ec2":
		body = element("Response", element("Errors", element("Error", failure)))
	case r.Code != "" && r.service == "s3":
		body = element("Error", failure)
	case r.Code != "":
		body = element("ErrorResponse", element("Error", failure))
	case speaksJSON, r.fault.Body != "", r.service == "s3", r.service == "route53":
	case r.service == "ec2":
		body = element(r.operation+"Response", text("requestId", "fake"), body)
	default:
		body = element(r.operation+"Response", element(r.operation+"Result", body))
	}
	w.Header().Set("Content-Type", "text/xml")
	if speaksJSON {
		w.Header().Set("Content-Type", "application/json")
	}
	status := http.StatusOK
	if r.Code != "" {
		status = http.StatusBadRequest
	}
	if r.redirect != "" {
		status = http.StatusMovedPermanently
		w.Header().Set("X-Amz-Bucket-Region", r.redirect)
	}
	if r.fault.Halved {
		body = body[:len(body)/2]
	}
	w.WriteHeader(cmp.Or(r.fault.Status, status))
	// A caller that has hung up is no failure of the server.
	_, _ = io.WriteString(w, body)
}

func toJSON[T any](value T) string {
	encoded, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return string(encoded)
}

func jsonPage[T any](field, tokenField, token string, items []T) string {
	if token != "" {
		token = "," + toJSON(tokenField) + ":" + toJSON(token)
	}
	return "{" + toJSON(field) + ":" + toJSON(items) + token + "}"
}

func element(name string, children ...string) string {
	return "<" + name + ">" + strings.Join(children, "") + "</" + name + ">"
}

// text is an element with escaped text. AWS leaves out an empty one.
func text(name, value string) string {
	if value == "" {
		return ""
	}
	var escaped strings.Builder
	_ = xml.EscapeText(&escaped, []byte(value)) // A Builder never fails.
	return element(name, escaped.String())
}

func number(name string, value int) string { return text(name, strconv.Itoa(value)) }
func flag(name string, value bool) string  { return text(name, strconv.FormatBool(value)) }

// list wraps each item in an element, which EC2 calls "item" and most other services "member".
func list[T any](name, member string, items []T, render func(T) string) string {
	return element(name, mapped(items, func(item T) string { return element(member, render(item)) })...)
}

// records is a list whose items have one field.
func records(name, member, field string, values []string) string {
	return list(name, member, values, func(value string) string { return text(field, value) })
}

func texts(name, member string, values []string) string {
	return element(name, mapped(values, func(value string) string { return text(member, value) })...)
}

func tagSet(tags map[string]string) string {
	return list("tagSet", "item", slices.Sorted(maps.Keys(tags)), func(key string) string { return text("key", key) + text("value", tags[key]) })
}

func mapped[T, U any](items []T, convert func(T) U) []U {
	converted := make([]U, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}
