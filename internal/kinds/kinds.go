// Package kinds declares all that the pack knows about particular types of resource, with one file for each service.
// Start with dynamodb.go, which is a whole kind in a few lines: AWS refuses to delete a table that has deletion
// protection, and a new `hashKey` replaces the table. Package model explains each field. The files keys*.go declare the
// unique keys, and helpers.go has shorthands for the declarations.
package kinds

import (
	"slices"
	"sync"

	"replaceguard/awsdeps"
	"replaceguard/internal/model"
)

// types lists every declaration. The kinds appear in docs/kinds.md in this order.
func types() []*model.Type {
	return slices.Concat(
		securityGroupTypes, loadBalancingTypes, certificateTypes, networkTypes, rdsTypes,
		databaseTypes, vpcTypes, iamTypes, s3Types, ecrTypes, route53Types, dynamoDBTypes, elastiCacheTypes, batchTypes,
		eventBridgeTypes, computeTypes, ecsTypes, eksTypes, lambdaTypes, dataStoreTypes, controllerTypes, nativeTypes,
		backupTypes, codeCommitTypes, cognitoTypes, docDBTypes, ebsTypes, efsTypes, fsxTypes, glueTypes, kinesisTypes,
		kmsTypes, logsTypes, memoryDBTypes, mskTypes, neptuneTypes, openSearchTypes, redshiftTypes, secretsManagerTypes,
		sqsTypes, ssmTypes, timestreamTypes, apiGatewayTypes, serviceQuotaTypes,
	)
}

// Catalog returns the declarations, indexed.
var Catalog = sync.OnceValue(func() *model.Catalog {
	for _, t := range types() {
		if t.Names == nil {
			t.Names = usualNames
		}
		if t.Delete != nil {
			t.Delete.Kind.Lookup = awsdeps.LookupFor(t.Delete.Kind.Noun)
		}
	}
	return model.NewCatalog(types(), uniqueKeys(), dataStores(), holderBehaviors, undeclared).
		WithRejections(editRules(), limits())
})

// editRules lists the edits in place that are refused, in the order of docs/rejected.md.
func editRules() []*model.EditRule {
	return []*model.EditRule{rdsStorage, rdsInstanceVersion, rdsClusterVersion, volumeSize, rootVolumeSize, userPoolSchema}
}

// limits lists the size limits and quotas, in the order of docs/rejected.md.
func limits() []*model.Limit {
	return slices.Concat(iamLimits, securityGroupLimits(), vpcLimits, lambdaLimits)
}

// usualNames are the Names of a type that declares none.
var usualNames = []string{"identifier", "clusterIdentifier", "name", "domainName"}
