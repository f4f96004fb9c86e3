package awsdeps

import (
	"cmp"
	"context"
	"regexp"
	"strings"
	"time"

	"replaceguard/internal/awsterms"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/lambda"
	lambdatypes "github.com/aws/aws-sdk-go-v2/service/lambda/types"
)

var listFunctions = reads("lambda:ListFunctions")

var aroundFunctionName = regexp.MustCompile(`^` + awsterms.LambdaInterfaceDescription + `-?|-[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$`)

func isLambdaInterface(n *netInterface) bool {
	return n.kind == "lambda" || strings.HasPrefix(n.description, awsterms.LambdaInterfaceDescription)
}

type vpcFunction struct {
	holder          Holder
	groups, subnets []string
}

// traceFunctions matches interfaces by their settings. Functions with the same subnet and groups share
// an interface, and its description names only the first of them.
func (c *Client) traceFunctions(ctx context.Context, interfaces []*netInterface, found *findings) {
	if len(interfaces) == 0 {
		return
	}
	functions, err := c.functions.get(ctx, "", func() ([]vpcFunction, error) { return c.functionsInTime(ctx) })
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
		leftover := Holder{Type: awsterms.LambdaFunction, ID: n.id, Name: name, Grip: Loose, Note: "no longer uses the interface"}
		if err != nil {
			leftover = untraced(n, Loose, "belongs to Lambda functions that could not be listed")
		}
		found.own(n, leftover)
	}
}

// functionsInTime lists every version, or else the functions as they are now. Lambda gives fifty a page, one page at a time,
// and an account that publishes on each deployment has many thousands.
func (c *Client) functionsInTime(ctx context.Context) ([]vpcFunction, error) {
	share := ctx
	if deadline, limited := ctx.Deadline(); limited {
		var cancel context.CancelFunc
		share, cancel = context.WithTimeout(ctx, time.Until(deadline)*2/3)
		defer cancel()
	}
	versions, err := c.listVPCFunctions(share, lambdatypes.FunctionVersionAll)
	if err == nil || share.Err() == nil {
		return versions, err
	}
	current, err := c.listVPCFunctions(ctx, "")
	if err == nil {
		err = setupError("the published versions of Lambda functions were not all listed in time: raise `timeoutSeconds`")
	}
	return append(versions, current...), err
}

func (c *Client) listVPCFunctions(ctx context.Context, versions lambdatypes.FunctionVersion) ([]vpcFunction, error) {
	return list(listFunctions, func(token *string) (functions []vpcFunction, _ *string, _ error) {
		page, err := c.lambda.ListFunctions(ctx, &lambda.ListFunctionsInput{FunctionVersion: versions, Marker: token})
		if err != nil {
			return nil, nil, err
		}
		for _, function := range page.Functions {
			if vpc := function.VpcConfig; vpc != nil && len(vpc.SubnetIds) > 0 {
				functions = append(functions, vpcFunction{functionOwner(function), distinct(vpc.SecurityGroupIds), vpc.SubnetIds})
			}
		}
		return functions, page.NextMarker, nil
	})
}

func functionOwner(function lambdatypes.FunctionConfiguration) Holder {
	version := aws.ToString(function.Version)
	unqualified := strings.TrimSuffix(aws.ToString(function.FunctionArn), ":"+version)
	holder := Holder{Type: awsterms.LambdaFunction, ID: unqualified, Name: aws.ToString(function.FunctionName), Keys: []string{unqualified}}
	if version != "" && version != "$LATEST" {
		holder.Detail, holder.Pinned = "published versions", true
	}
	return holder
}
