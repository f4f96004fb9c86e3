package awsdeps

import (
	"context"

	"github.com/aws/aws-sdk-go-v2/aws"
	serverless "github.com/aws/aws-sdk-go-v2/service/redshiftserverless"
	serverlesstypes "github.com/aws/aws-sdk-go-v2/service/redshiftserverless/types"
)

type redshiftServerlessAPI struct {
	ListNamespaces operation[serverless.ListNamespacesInput, serverless.ListNamespacesOutput, serverless.Options]
	ListSnapshots  operation[serverless.ListSnapshotsInput, serverless.ListSnapshotsOutput, serverless.Options]
}

func newRedshiftServerlessAPI(config aws.Config, settings Settings) redshiftServerlessAPI {
	client := serverless.NewFromConfig(config, func(o *serverless.Options) {
		settings.setEndpoint(&o.BaseEndpoint, &o.EndpointOptions.UseFIPSEndpoint, "redshiftserverless")
	})
	return redshiftServerlessAPI{client.ListNamespaces, client.ListSnapshots}
}

var (
	listNamespaces         = addedAction("redshift-serverless:ListNamespaces")
	listNamespaceSnapshots = addedAction("redshift-serverless:ListSnapshots")
)

// namespaceInventory takes the names of Redshift Serverless namespaces.
func namespaceInventory(ctx context.Context, c *Client, stores []*dataStore) {
	describe := func() {
		namespaces, err := c.listNamespaces(ctx)
		ids := func(namespace *serverlesstypes.Namespace) []*string { return []*string{namespace.NamespaceName} }
		matchListing(stores, namespaces, err, ids, func(store *dataStore, namespace *serverlesstypes.Namespace) {
			// The ARN has a generated id, so an earlier namespace of the same name had another.
			store.sources = []string{aws.ToString(namespace.NamespaceArn)}
		})
	}
	describeWithBackups(stores, describe, func() ([]backupCopy, error) { return c.listNamespaceSnapshots(ctx) })
}

func (c *Client) listNamespaces(ctx context.Context) ([]serverlesstypes.Namespace, error) {
	return list(listNamespaces, func(token *string) ([]serverlesstypes.Namespace, *string, error) {
		page, err := c.serverless.ListNamespaces(ctx, &serverless.ListNamespacesInput{NextToken: token})
		if err != nil {
			return nil, nil, err
		}
		return page.Namespaces, page.NextToken, nil
	})
}

// listNamespaceSnapshots returns the snapshots of the whole region. All are manual, because Redshift Serverless lists
// its automatic copies separately, as recovery points.
func (c *Client) listNamespaceSnapshots(ctx context.Context) ([]backupCopy, error) {
	return list(listNamespaceSnapshots, func(token *string) (copies []backupCopy, _ *string, _ error) {
		page, err := c.serverless.ListSnapshots(ctx, &serverless.ListSnapshotsInput{NextToken: token})
		if err != nil {
			return nil, nil, err
		}
		for _, each := range page.Snapshots {
			if each.Status == serverlesstypes.SnapshotStatusAvailable {
				copies = append(copies, backupCopy{
					typ: manualSnapshot, name: each.SnapshotName, arn: each.SnapshotArn,
					taken: each.SnapshotCreateTime, source: each.NamespaceArn,
				})
			}
		}
		return copies, page.NextToken, nil
	})
}
