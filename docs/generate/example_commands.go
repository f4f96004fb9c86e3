package main

import (
	"regexp"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"
)

// outsideStep is something that a scenario does outside its program. It is either a call to AWS or a Pulumi command.
type outsideStep struct {
	// Call is a service and an operation, such as "ec2.delete_security_group". As names the reply for later steps.
	Call, As string
	With     yaml.Node
	Pulumi   []string
}

// commands prints the steps as a person would type them, one on each line.
func commands(steps []outsideStep) string {
	var lines []string
	for _, step := range steps {
		lines = append(lines, strings.Join(step.words(), " "))
	}
	return strings.Join(lines, "\n")
}

var wordBoundary = regexp.MustCompile(`([a-z0-9])([A-Z])`)

// words spells a call as the AWS CLI does. The CLI derives its commands and flags from the same names as the lab's
// client, so the argument `GroupId` is the flag `--group-id`.
func (s outsideStep) words() []string {
	if s.Call == "" {
		return append([]string{"pulumi"}, s.Pulumi...)
	}
	service, operation, _ := strings.Cut(s.Call, ".")
	words := []string{"aws", service, strings.ReplaceAll(operation, "_", "-")}
	for argument := range slices.Chunk(s.With.Content, 2) {
		words = append(words, "--"+strings.ToLower(wordBoundary.ReplaceAllString(argument[0].Value, "$1-$2")))
		words = append(words, flagValues(argument[1])...)
	}
	return words
}

func flagValues(value *yaml.Node) (words []string) {
	switch {
	case value.Kind == yaml.SequenceNode:
		for _, item := range value.Content {
			words = append(words, flagValues(item)...)
		}
		return words
	case value.Kind == yaml.MappingNode:
		return []string{"'" + asJSON(value) + "'"}
	case strings.Contains(value.Value, " "):
		return []string{"'" + value.Value + "'"}
	}
	return []string{value.Value}
}
