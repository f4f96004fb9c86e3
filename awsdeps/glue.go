package awsdeps

import (
	"context"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/glue"
	gluetypes "github.com/aws/aws-sdk-go-v2/service/glue/types"

	"replaceguard/internal/awsterms"
)

type glueAPI struct {
	GetTables operation[glue.GetTablesInput, glue.GetTablesOutput, glue.Options]
}

func newGlueAPI(config aws.Config, settings Settings) glueAPI {
	client := glue.NewFromConfig(config, func(o *glue.Options) {
		settings.setEndpoint(&o.BaseEndpoint, &o.EndpointOptions.UseFIPSEndpoint, "glue")
	})
	return glueAPI{client.GetTables}
}

var getGlueTables = addedAction("glue:GetTables")

// glueDatabaseInventory takes an id of the form "catalog:name", and counts the database's tables. It asks for nothing
// but their names.
func glueDatabaseInventory(ctx context.Context, c *Client, store *dataStore) {
	catalog, database := splitGlueID(store.ID)
	tables := newItemCounter(store)
	err := eachPage(getGlueTables, func(token *string) (*string, error) {
		page, err := c.glue.GetTables(ctx, &glue.GetTablesInput{
			CatalogId: optional(catalog), DatabaseName: &database, NextToken: token,
			AttributesToGet: []gluetypes.TableAttributes{gluetypes.TableAttributesName},
		})
		if err != nil {
			return nil, err
		}
		for _, table := range page.TableList {
			name := aws.ToString(table.Name)
			tables.addUnlessDeclared(awsterms.GlueTableKey(database, name), name, 0)
		}
		return tables.nextToken(page.NextToken), nil
	})
	tables.finish(err, "EntityNotFoundException")
}

// splitGlueID splits at the last colon, because the id of a nested catalog has a colon of its own, as in
// "123456789012:s3tablescatalog/sales".
func splitGlueID(id string) (catalog, database string) {
	colon := strings.LastIndex(id, ":")
	return id[:max(colon, 0)], id[colon+1:]
}
