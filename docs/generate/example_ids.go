package main

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"gopkg.in/yaml.v3"
)

// exampleProject takes the place of the lab's project name, in programs and in URNs.
const exampleProject = "shop"

// sampleIDs has a value for each sort of id that the lab blanks with a star, by the text before the star. An example
// should have only one resource of each sort in its output, since two would get the same id.
var sampleIDs = map[string]string{
	"sg-": "0e1feed4926fadeb3", "eni-": "07c5d1b2a94e63f80", "subnet-": "0b7a41c9d2e58f036", "vol-": "04d8e2f61a7b93c50",
	"i-": "09f3c6a1d84b72e05", "lt-": "0a62d9e47c1b38f50", "us-east-1_": "Xk4mQ9pTz", "rg1-": "w5jz-k7izdv3trx",
}

// sampleSuffix stands for the random end of a name that Pulumi generates.
const sampleSuffix = "4f1c9ab"

// idPrefixes says how an id starts, by the resource's type or by the field of an AWS reply that has the id.
var idPrefixes = map[string]string{
	"aws:ec2:SecurityGroup": "sg-", "aws:ec2:Subnet": "subnet-", "aws:cognito:UserPool": "us-east-1_",
	"NetworkInterfaceId": "eni-",
}

var (
	placeholder = regexp.MustCompile(`<<[\w.-]+>>`)
	blanked     = regexp.MustCompile(`(us-east-1_|\w+-)\*`)
)

// withSampleIDs fills in a scenario's placeholders, such as <<web.id>>, and the blanks of a pinned message, such as
// sg-*. Both get the same id, so that a command on the page matches the output beside it.
func withSampleIDs(text string, resources *yaml.Node) (string, error) {
	var errs []error
	text = placeholder.ReplaceAllStringFunc(text, func(match string) string {
		value, err := asPinned(strings.Trim(match, "<>"), resources)
		errs = append(errs, err)
		return value
	})
	text = blanked.ReplaceAllStringFunc(text, func(match string) string {
		prefix := strings.TrimSuffix(match, "*")
		if id, isID := sampleIDs[prefix]; isID {
			return prefix + id
		}
		return prefix + sampleSuffix
	})
	return strings.ReplaceAll(text, "::lab::", "::"+exampleProject+"::"), errors.Join(errs...)
}

// asPinned returns the value of a placeholder in the form that the lab's pinned messages have.
func asPinned(path string, resources *yaml.Node) (string, error) {
	steps := strings.Split(path, ".")
	name, last := steps[0], steps[len(steps)-1]
	shortType := field(field(resources, name), "type").Value
	parts := strings.Split(shortType, ":")
	switch {
	case last == "urn" && len(parts) == 3:
		file := strings.ToLower(parts[2][:1]) + parts[2][1:]
		return fmt.Sprintf("urn:pulumi:dev::lab::%s:%s/%s:%s::%s", parts[0], parts[1], file, parts[2], name), nil
	case last == "id" && idPrefixes[shortType] != "":
		return idPrefixes[shortType] + "*", nil
	case idPrefixes[last] != "":
		return idPrefixes[last] + "*", nil
	}
	return "", fmt.Errorf("<<%s>> has no sample value: add one in docs/generate/example_ids.go", path)
}
