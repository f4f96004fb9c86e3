package awsread

import (
	"cmp"
	"context"
	"regexp"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/lambda"
	lambdatypes "github.com/aws/aws-sdk-go-v2/service/lambda/types"
)

var listFunctions = reads("lambda:ListFunctions")

const lambdaDescription = "AWS Lambda VPC ENI"

var aroundFunctionName = regexp.MustCompile(`^` + lambdaDescription + `-?|-[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$`)

func isLambdaInterface(n *netInterface) bool {
	return n.kind == "lambda" || strings.HasPrefix(n.description, lambdaDescription)
}

type vpcFunction struct {
	holder          Holder
	groups, subnets []string
}

// traceFunctions matches interfaces by their settings. Functions with the same subnet and groups share
// an interface, and its description names only the first of them.
func (c *Client) traceFunctions(ctx context.Context, interfaces []*netInterface, found *Findings) {
	if len(interfaces) == 0 {
		return
	}
	var functions []vpcFunction
	err := pages(listFunctions, func(token *string) (*string, error) {
		page, err := c.lambda.ListFunctions(ctx, &lambda.ListFunctionsInput{FunctionVersion: lambdatypes.FunctionVersionAll, Marker: token})
		if err != nil {
			return nil, err
		}
		for _, function := range page.Functions {
			if vpc := function.VpcConfig; vpc != nil && len(vpc.SubnetIds) > 0 {
				functions = append(functions, vpcFunction{functionOwner(function), distinct(vpc.SecurityGroupIds), vpc.SubnetIds})
			}
		}
		return page.NextMarker, nil
	})
	found.missOwners(interfaces, err)
	for _, n := range interfaces {
		used := false
		for _, function := range functions {
			if n.fits(function.groups, function.subnets) {
				found.own(n, function.holder)
				used = true
			}
		}
		if used {
			continue
		}
		name := cmp.Or(aroundFunctionName.ReplaceAllString(n.description, ""), n.id)
		leftover := Holder{Type: LambdaFunction, ID: n.id, Name: name, Grip: Loose, Note: "no longer uses the interface"}
		if err != nil {
			leftover = untraced(n, Loose, "belongs to Lambda functions that could not be listed")
		}
		found.own(n, leftover)
	}
}

func functionOwner(function lambdatypes.FunctionConfiguration) Holder {
	version := aws.ToString(function.Version)
	unqualified := strings.TrimSuffix(aws.ToString(function.FunctionArn), ":"+version)
	holder := Holder{Type: LambdaFunction, ID: unqualified, Name: aws.ToString(function.FunctionName), Keys: []string{unqualified}}
	if version != "" && version != "$LATEST" {
		holder.Detail, holder.Pinned = "published versions", true
	}
	return holder
}
