// Command pulumi-resource-aws stands in for pulumi-aws where its release cannot be downloaded.
// It runs the real terraform-provider-aws binary through Pulumi's bridge under pulumi-aws's type tokens.
package main

import (
	"context"
	"encoding/json"
	"log"
	"os"
	"strings"

	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/pulumi/pulumi-terraform-bridge/v3/dynamic/internal/shim/run"
	"github.com/pulumi/pulumi-terraform-bridge/v3/pkg/pf/proto"
	pfbridge "github.com/pulumi/pulumi-terraform-bridge/v3/pkg/pf/tfbridge"
	"github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfbridge"
	"github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfgen"
	"github.com/pulumi/pulumi/pkg/v3/resource/provider"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/plugin"
	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"
	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"github.com/spf13/afero"
)

func main() {
	ctx := context.Background()
	terraform, err := run.LocalProvider(ctx, os.Getenv("LAB_TERRAFORM_PROVIDER"))
	check(err)
	defer func() { check(terraform.Close()) }()

	info := providerInfo(ctx, trimmed{terraform})
	schema := generateSchema(info)
	check(provider.Main("aws", func(host *provider.HostClient) (pulumirpc.ResourceProviderServer, error) {
		server, err := pfbridge.NewProviderServer(ctx, host, info, pfbridge.ProviderMetadata{
			XGetSchema: func(context.Context, plugin.GetSchemaRequest) ([]byte, error) { return schema, nil },
		})
		return &naming{ResourceProviderServer: server}, err
	}))
}

// trimmed hides every resource that the lab does not map.
type trimmed struct{ tfprotov6.ProviderServer }

func (t trimmed) GetProviderSchema(
	ctx context.Context, req *tfprotov6.GetProviderSchemaRequest,
) (*tfprotov6.GetProviderSchemaResponse, error) {
	schema, err := t.ProviderServer.GetProviderSchema(ctx, req)
	if err != nil {
		return nil, err
	}
	for name := range schema.ResourceSchemas {
		if _, mapped := resources[name]; !mapped {
			delete(schema.ResourceSchemas, name)
		}
	}
	schema.DataSourceSchemas = nil
	return schema, nil
}

func providerInfo(ctx context.Context, server tfprotov6.ProviderServer) tfbridge.ProviderInfo {
	info := tfbridge.ProviderInfo{
		P:              proto.New(ctx, server),
		Name:           "aws",
		Version:        "7.0.0",
		ResourcePrefix: "aws",
		MetadataInfo:   &tfbridge.MetadataInfo{Data: tfbridge.ProviderMetadata(nil)},
		Resources:      map[string]*tfbridge.ResourceInfo{},
	}
	for name, m := range resources {
		fields := map[string]*tfbridge.SchemaInfo{}
		autoNamed := m.nameField
		for field, spelling := range respelled[name] {
			fields[field] = &tfbridge.SchemaInfo{Name: spelling}
			if spelling == m.nameField {
				autoNamed = field
			}
		}
		if autoNamed != "" {
			fields[autoNamed] = autoName(name, m)
		}
		info.Resources[name] = &tfbridge.ResourceInfo{Tok: tokens.Type(m.token), Fields: fields}
		if os.Getenv("LAB_MADE_UP_STATES") != "" {
			info.Resources[name].PreStateUpgradeHook = assumeCurrentSchema
		}
	}
	for _, name := range []string{"aws_security_group", "aws_db_subnet_group", "aws_db_parameter_group", "aws_rds_cluster_parameter_group", "aws_elasticache_parameter_group"} {
		info.Resources[name].Fields["description"] = &tfbridge.SchemaInfo{Default: &tfbridge.DefaultInfo{Value: "Managed by Pulumi"}}
	}
	for _, name := range []string{"aws_security_group", "aws_default_security_group"} {
		info.Resources[name].Fields["ingress"] = &tfbridge.SchemaInfo{Name: "ingress"}
		info.Resources[name].Fields["egress"] = &tfbridge.SchemaInfo{Name: "egress"}
	}
	// Terraform has these as lists of at most one element, and pulumi-aws as single values.
	single := func() *tfbridge.SchemaInfo { return &tfbridge.SchemaInfo{MaxItemsOne: tfbridge.True()} }
	info.Resources["aws_s3_bucket_lifecycle_configuration"].Fields["rule"] = &tfbridge.SchemaInfo{
		Elem: &tfbridge.SchemaInfo{Fields: map[string]*tfbridge.SchemaInfo{
			"expiration": single(), "filter": single(), "noncurrent_version_expiration": single(),
		}},
	}
	return info
}

// autoName generates a name as pulumi-aws does, which follows the rules that AWS has for the names of some types.
func autoName(name string, m mapping) *tfbridge.SchemaInfo {
	options := tfbridge.AutoNameOptions{Separator: "-", Maxlen: m.maxLength, Randlen: 7}
	switch name {
	case "aws_glue_catalog_database", "aws_glue_catalog_table":
		options.Separator, options.Transform = "_", strings.ToLower
	case "aws_kms_alias":
		options.Transform = func(name string) string { return "alias/" + name }
	case "aws_sqs_queue":
		options.PostTransform = func(queue *tfbridge.PulumiResource, name string) (string, error) {
			if fifo := queue.Properties["fifoQueue"]; fifo.IsBool() && fifo.BoolValue() {
				return name + ".fifo", nil
			}
			return name, nil
		}
	}
	return tfbridge.AutoNameWithCustomOptions(m.nameField, options)
}

func generateSchema(info tfbridge.ProviderInfo) []byte {
	generator, err := tfgen.NewGenerator(tfgen.GeneratorOptions{
		Package: "aws", Version: info.Version, Language: tfgen.Schema, ProviderInfo: info,
		Root: afero.NewMemMapFs(), XInMemoryDocs: true, SkipExamples: true, SkipDocs: true,
	})
	check(err)
	stdout := os.Stdout // the plugin protocol owns stdout
	os.Stdout = os.Stderr
	generated, err := generator.Generate()
	os.Stdout = stdout
	check(err)
	generated.PackageSpec.Version = info.Version
	schema, err := json.Marshal(generated.PackageSpec)
	check(err)
	return schema
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
