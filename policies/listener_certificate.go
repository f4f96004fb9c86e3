package policies

import (
	"fmt"

	"replaceguard/plan"
)

// detachedCertificates finds a ListenerCertificate renamed without an alias. Attaching twice is no error, so the
// update succeeds, and deleting the old resource then takes the certificate off the listener.
func (r *review) detachedCertificates() (findings []finding) {
	if r.plan.Mode != plan.Previewing {
		return nil
	}
	leaving := map[[2]string]*plan.Change{}
	for _, change := range r.changes {
		if canonical(change.Type) == typeListenerCertificate && change.Removes() && change.Order == plan.DeleteLast && change.Owned() && !r.plan.SkipsDelete(change) {
			leaving[[2]string{change.Old.Property("listenerArn").Text(), change.Old.Property("certificateArn").Text()}] = change
		}
	}
	for _, change := range r.changes {
		if canonical(change.Type) != typeListenerCertificate || change.Op != plan.Create || !change.Creates() {
			continue
		}
		listener, attached := change.Inputs().Get("listenerArn"), change.Inputs().Get("certificateArn")
		if old := leaving[[2]string{listener.Text(), attached.Text()}]; old != nil && listener.Text() != "" {
			// Never certain in the sense of blocking: the update itself goes through.
			findings = append(findings, finding{
				change: change,
				cause: fmt.Sprintf("Listener certificate %s attaches %s to %s, as %s did, which has left the program.",
					quoted(change), attached.Display(), listener.Display(), quoted(old)),
				notes: []string{"The update succeeds, but deleting " + quoted(old) + " afterwards silently detaches the certificate."},
				fixes: []string{fixAlias.with(quoted(change), quoted(old), string(old.URN))},
			})
		}
	}
	return findings
}
