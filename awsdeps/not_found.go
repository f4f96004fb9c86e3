package awsdeps

import (
	"errors"
	"slices"
	"strings"

	"github.com/aws/smithy-go"
)

// notFoundCodes has the error codes with which AWS says that the resource asked about does not exist. A key is the SDK's
// id of a service, followed by an operation if the service has a code for each sort of resource. The codes leave out the
// endings "Exception" and "Fault", which some services send and others do not.
var notFoundCodes = map[string][]string{
	"ACM":             {"ResourceNotFound"},
	"DynamoDB":        {"ResourceNotFound"},
	"ECR":             {"RepositoryNotFound"},
	"ECS":             {"ClusterNotFound"},
	"EventBridge":     {"ResourceNotFound"},
	"IAM":             {"NoSuchEntity"},
	"Route 53":        {"NoSuchHostedZone"},
	"S3":              {"NoSuchBucket"},
	"Secrets Manager": {"ResourceNotFound"},
	"Service Quotas":  {"NoSuchResource"},

	"Elastic Load Balancing v2 DescribeListenerCertificates":   {"ListenerNotFound"},
	"Elastic Load Balancing v2 DescribeListeners":              {"LoadBalancerNotFound"},
	"Elastic Load Balancing v2 DescribeLoadBalancerAttributes": {"LoadBalancerNotFound"},
	"Elastic Load Balancing v2 DescribeRules":                  {"ListenerNotFound"},

	"RDS DescribeDBClusterParameterGroups": {"DBParameterGroupNotFound", "DBClusterParameterGroupNotFound"},
	"RDS DescribeDBClusterSnapshots":       {"DBClusterSnapshotNotFound"},
	"RDS DescribeDBParameterGroups":        {"DBParameterGroupNotFound"},
	"RDS DescribeDBSnapshots":              {"DBSnapshotNotFound"},
	"RDS DescribeOptionGroups":             {"OptionGroupNotFound"},
}

// isNotFound reports whether AWS said that the resource asked about does not exist, as when it was deleted between two
// calls. No other code counts: a store that takes the listing of a bucket for the read of an object answers NoSuchKey,
// and that bucket may be full.
func isNotFound(err error) bool {
	call, failedInSDK := errors.AsType[*smithy.OperationError](err)
	if !failedInSDK {
		return false
	}
	code := strings.TrimSuffix(strings.TrimSuffix(errorCode(call), "Exception"), "Fault")
	return slices.Contains(notFoundCodes[call.ServiceID], code) ||
		slices.Contains(notFoundCodes[call.ServiceID+" "+call.OperationName], code)
}

func ignoreNotFound(err error) error {
	if isNotFound(err) {
		return nil
	}
	return err
}
