package awsdeps

import (
	"cmp"
	"context"
	"regexp"
	"strings"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/lambda"
	lambdatypes "github.com/aws/aws-sdk-go-v2/service/lambda/types"

	"replaceguard/internal/awsterms"
)

type lambdaAPI struct {
	ListFunctions operation[lambda.ListFunctionsInput, lambda.ListFunctionsOutput, lambda.Options]
}

func newLambdaAPI(config aws.Config, settings Settings) lambdaAPI {
	client := lambda.NewFromConfig(config, func(o *lambda.Options) {
		settings.setEndpoint(&o.BaseEndpoint, &o.EndpointOptions.UseFIPSEndpoint, "lambda")
	})
	return lambdaAPI{client.ListFunctions}
}

var listFunctions = originalAction("lambda:ListFunctions")

var aroundFunctionName = regexp.MustCompile(`^` + awsterms.LambdaInterfaceDescription + `-?|-[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$`)

func isLambdaInterface(n *netInterface) bool {
	return n.interfaceType == "lambda" || strings.HasPrefix(n.description, awsterms.LambdaInterfaceDescription)
}

type vpcFunction struct {
	holder          Holder
	groups, subnets []string
}

// traceFunctions matches interfaces by their settings. Functions with the same subnet and groups share
// an interface, and its description names only the first of them.
func (c *Client) traceFunctions(ctx context.Context, interfaces []*netInterface, found *usageSet) {
	if len(interfaces) == 0 {
		return
	}
	functions, err := c.vpcFunctions.get(ctx, "", func() ([]vpcFunction, error) { return c.listFunctionsByDeadline(ctx) })
	found.addOwnerGap(interfaces, err)
	for _, n := range interfaces {
		used := false
		for _, function := range functions {
			if n.matches(function.groups, function.subnets) {
				found.addInterfaceOwner(n, function.holder)
				used = true
			}
		}
		if used {
			continue
		}
		name := cmp.Or(aroundFunctionName.ReplaceAllString(n.description, ""), n.id)
		leftover := Holder{Type: awsterms.LambdaFunction, ID: n.id, Name: name, Grip: Loose, Note: "no longer uses the interface"}
		if err != nil {
			leftover = untracedInterface(n, Loose, "belongs to Lambda functions that could not be listed")
		}
		found.addInterfaceOwner(n, leftover)
	}
}

// listFunctionsByDeadline lists every version, or else the functions as they are now. Lambda gives fifty a page, one page at a time,
// and an account that publishes on each deployment has many thousands.
func (c *Client) listFunctionsByDeadline(ctx context.Context) ([]vpcFunction, error) {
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
