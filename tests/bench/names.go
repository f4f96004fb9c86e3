package main

import (
	"fmt"
	"strings"
)

const fixedNames = 500

// namedTypes are the types with a name that the pack asks AWS about, and the input that holds it.
var namedTypes = [][2]string{
	{"cloudwatch:LogGroup", "name"}, {"iam:Role", "name"}, {"iam:Policy", "name"}, {"iam:InstanceProfile", "name"},
	{"s3:Bucket", "bucket"}, {"secretsmanager:Secret", "name"}, {"ecr:Repository", "name"},
}

func (b *bench) firstDeployment() error {
	fmt.Printf("the preview of a first deployment with %d fixed names, of %d types in turn\n", fixedNames, len(namedTypes))
	var program strings.Builder
	program.WriteString("resources:\n")
	for i := range fixedNames {
		named := namedTypes[i%len(namedTypes)]
		fmt.Fprintf(&program, "  r%d: {type: \"aws:%s\", properties: {%s: shop-%[1]d}}\n", i, named[0], named[1])
	}
	project, err := b.deployProgram("resources: {}\n", program.String())
	if err != nil {
		return err
	}
	defer project.Close()
	_, err = b.compare(b.preview, project, b.runs, 1.3)
	return err
}
