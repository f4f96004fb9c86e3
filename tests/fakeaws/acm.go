package fakeaws

import (
	"cmp"
	"slices"
)

var acmService = &service{
	name:        "acm",
	sdkID:       "ACM",
	endpointKey: "acm",
	protocol:    jsonProtocol,
	handlers: map[string]handler{
		"DescribeCertificate": (*World).describeCertificate,
	},
}

// Certificate is an ACM certificate.
type Certificate struct {
	ARN string
	// InUseBy lists what uses the certificate, besides the load balancers whose listeners serve it.
	InUseBy []string
}

// AddCertificate returns the certificate's ARN.
func (w *World) AddCertificate(certificate Certificate) string {
	certificate.ARN = cmp.Or(certificate.ARN, w.arn("acm", "certificate/"+w.uuid()))
	w.Certificates = append(w.Certificates, certificate)
	return certificate.ARN
}

func (w *World) describeCertificate(r *request) string {
	arn := r.Params.Get("CertificateArn")
	i := slices.IndexFunc(w.Certificates, func(c Certificate) bool { return c.ARN == arn })
	if i < 0 {
		return r.fail("ResourceNotFoundException")
	}
	users := w.balancersWhere(func(l Listener) bool {
		return l.Certificate == arn || slices.Contains(l.Certificates, arn)
	})
	users = append(users, w.Certificates[i].InUseBy...)
	return `{"Certificate":{"CertificateArn":` + toJSON(arn) + `,"InUseBy":` + toJSON(users) + "}}"
}
