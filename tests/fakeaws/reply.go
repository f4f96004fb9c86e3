package fakeaws

import (
	"cmp"
	"io"
	"net/http"
)

// reply sends what a handler returned, or the error that the request failed with.
func (r *request) reply(w http.ResponseWriter, body string) {
	status := http.StatusOK
	switch {
	case r.Code != "":
		status = http.StatusBadRequest
		body = r.errorBody()
	case r.fault.Body == "":
		body = r.wrap(body)
	}
	w.Header().Set("Content-Type", "text/xml")
	if r.service.protocol == jsonProtocol {
		w.Header().Set("Content-Type", "application/json")
		if r.Code != "" {
			w.Header().Set("X-Amzn-Errortype", r.Code)
		}
	}
	if r.redirect != "" {
		status = http.StatusMovedPermanently
		w.Header().Set("X-Amz-Bucket-Region", r.redirect)
	}
	if r.fault.Halved {
		body = body[:len(body)/2]
	}
	w.WriteHeader(cmp.Or(r.fault.Status, status))
	// The write fails when the caller has hung up, which is no failure of the server.
	_, _ = io.WriteString(w, body)
}

// wrap adds the elements that the service's protocol puts around a result.
func (r *request) wrap(result string) string {
	switch r.service.protocol {
	case queryProtocol:
		return element(r.operation+"Response", element(r.operation+"Result", result))
	case ec2Protocol:
		return element(r.operation+"Response", text("requestId", "fake"), result)
	default:
		return result
	}
}

func (r *request) errorBody() string {
	message := cmp.Or(r.fault.Message, "refused for "+r.Key)
	failure := element("Error", text("Code", r.Code), text("Message", message))
	switch r.service.protocol {
	case jsonProtocol:
		return toJSON(map[string]string{"__type": r.Code, "message": message})
	case ec2Protocol:
		return element("Response", element("Errors", failure))
	case s3Protocol:
		return failure
	default:
		return element("ErrorResponse", failure)
	}
}
