package fakeaws

import (
	"cmp"
	"slices"
)

var lambdaService = &service{
	name:        "lambda",
	sdkID:       "LAMBDA",
	endpointKey: "lambda",
	protocol:    jsonProtocol,
	readPath:    readLambdaPath,
	handlers: map[string]handler{
		"ListFunctions": (*World).listFunctions,
	},
}

var lambdaPages = pageLimits{"MaxItems", 1, 50, 50}

// Function is one version of a Lambda function in a VPC: "$LATEST" unless set.
type Function struct {
	Name, Version   string
	Groups, Subnets []string
}

// AddFunction returns the unqualified ARN. Functions with the same groups and subnet share an interface.
func (w *World) AddFunction(f Function) string {
	f.Version, f.Subnets = cmp.Or(f.Version, "$LATEST"), orDefaultSubnet(f.Subnets)
	w.Functions = append(w.Functions, f)
	for _, subnet := range f.Subnets {
		shared := func(n Interface) bool {
			return n.Type == "lambda" && n.Subnet == subnet && slices.Equal(n.Groups, f.Groups)
		}
		if !slices.ContainsFunc(w.Interfaces, shared) {
			w.AddInterface(Interface{
				Type:        "lambda",
				Description: "AWS Lambda VPC ENI-" + f.Name + "-" + w.uuid(),
				Subnet:      subnet,
				Groups:      f.Groups,
			})
		}
	}
	return w.arn("lambda", "function:"+f.Name)
}

func (w *World) listFunctions(r *request) string {
	type function struct {
		Name    string              `json:"FunctionName"`
		ARN     string              `json:"FunctionArn"`
		Version string              `json:"Version"`
		VPC     map[string][]string `json:"VpcConfig"`
	}
	allVersions := r.Params.Get("FunctionVersion") == "ALL"
	page, token := paged(r, lambdaPages, w.Functions, func(f *Function) bool {
		return allVersions || f.Version == "$LATEST"
	})
	return toJSON(struct {
		Functions  []function `json:"Functions"`
		NextMarker string     `json:"NextMarker,omitempty"`
	}{mapped(page, func(f Function) function {
		arn := w.arn("lambda", "function:"+f.Name)
		if allVersions {
			arn += ":" + f.Version
		}
		return function{f.Name, arn, f.Version, map[string][]string{"SecurityGroupIds": f.Groups, "SubnetIds": f.Subnets}}
	}), token})
}

func readLambdaPath(r *request, path []string) {
	if path[len(path)-1] == "functions" {
		r.operation = "ListFunctions"
	}
}
