package fakeaws

import (
	"strings"
	"time"
)

var redshiftServerlessService = &service{
	name:        "redshift-serverless",
	sdkID:       "REDSHIFT_SERVERLESS",
	endpointKey: "redshiftserverless",
	protocol:    jsonProtocol,
	handlers: map[string]handler{
		"ListNamespaces": (*World).listNamespaces,
		"ListSnapshots":  (*World).listNamespaceSnapshots,
	},
}

// RedshiftNamespace is a namespace of Redshift Serverless.
var RedshiftNamespace = &StoreType{identify: func(w *World, namespace *Store) {
	namespace.ARN = w.arn("redshift-serverless", "namespace/"+w.uuid())
}}

var namespacePages = pageLimits{"maxResults", 1, 100, 100}

func (w *World) listNamespaces(r *request) string {
	page, token := paged(r, namespacePages, w.storesOf(RedshiftNamespace), nil)
	return jsonPage("namespaces", "nextToken", token, mapped(page, func(s Store) map[string]string {
		return map[string]string{"namespaceName": s.Name, "namespaceArn": s.ARN}
	}))
}

func (w *World) listNamespaceSnapshots(r *request) string {
	backups := w.backupsOf("redshift-serverless", "namespace/")
	page, token := paged(r, namespacePages, backups, func(b *Backup) bool { return !b.Automatic })
	return jsonPage("snapshots", "nextToken", token, mapped(page, func(b Backup) map[string]string {
		return map[string]string{
			"snapshotName":       b.Name,
			"namespaceArn":       w.arn("redshift-serverless", "namespace/"+b.uniqueSource()),
			"status":             strings.ToUpper(b.status()),
			"snapshotCreateTime": b.Taken.Format(time.RFC3339),
		}
	}))
}
