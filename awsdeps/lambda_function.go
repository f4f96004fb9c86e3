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

// aroundFunctionName matches the prefix and the UUID that surround a function's name in an interface's description.
var aroundFunctionName = regexp.MustCompile(
	`^` + awsterms.LambdaInterfaceDescription + `-?|-[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$`,
)

func isLambdaInterface(n *netInterface) bool {
	return n.interfaceType == "lambda" || strings.HasPrefix(n.description, awsterms.LambdaInterfaceDescription)
}

type vpcFunction struct {
	holder          Holder
	groups, subnets []string
}

// traceFunctions traces Lambda's interfaces to the functions whose security groups and subnets match. The description
// is not enough, because functions with the same subnet and groups share an interface, which names only the first of
// them.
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
		leftover := Holder{
			Type: awsterms.LambdaFunction, ID: n.id, Name: name, Grip: Loose, Note: "no longer uses the interface",
		}
		if err != nil {
			leftover = untracedInterface(n, Loose, "belongs to Lambda functions that could not be listed")
		}
		found.addInterfaceOwner(n, leftover)
	}
}

// listFunctionsByDeadline lists every version of every function in a VPC. Lambda returns only fifty a page, and an
// account that publishes a version on each deployment has many thousands. So if the versions take more than two
// thirds of the time that is left, it lists just the current functions, and returns what it has with an error.
func (c *Client) listFunctionsByDeadline(ctx context.Context) ([]vpcFunction, error) {
	versionsCtx := ctx
	if deadline, limited := ctx.Deadline(); limited {
		var cancel context.CancelFunc
		versionsCtx, cancel = context.WithTimeout(ctx, time.Until(deadline)*2/3)
		defer cancel()
	}
	versions, err := c.listVPCFunctions(versionsCtx, lambdatypes.FunctionVersionAll)
	if err == nil || versionsCtx.Err() == nil {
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
				groups := distinct(vpc.SecurityGroupIds)
				functions = append(functions, vpcFunction{functionOwner(function), groups, vpc.SubnetIds})
			}
		}
		return functions, page.NextMarker, nil
	})
}

func functionOwner(function lambdatypes.FunctionConfiguration) Holder {
	version := aws.ToString(function.Version)
	unqualified := strings.TrimSuffix(aws.ToString(function.FunctionArn), ":"+version)
	holder := Holder{
		Type: awsterms.LambdaFunction, ID: unqualified, Name: aws.ToString(function.FunctionName),
		Keys: []string{unqualified},
	}
	if version != "" && version != "$LATEST" {
		holder.Detail, holder.Pinned = "published versions", true
	}
	return holder
}
