package plan

import (
	"errors"
	"os"

	"replaceguard/internal/pulumicli"
)

// ProjectDir finds a directory from which `pulumi` reaches the backend of the running operation.
// A project can name its own backend, and another backend can hold a stack of the same name.
func ProjectDir(project string) (string, error) {
	// Under Node the working directory is the pack's, but PWD still says where pulumi was started.
	for _, dir := range []string{".", os.Getenv("PWD")} {
		found := pulumicli.FindProject(dir)
		if found != nil && found.Name == project {
			return dir, nil
		}
	}
	if os.Getenv("PULUMI_BACKEND_URL") != "" {
		return ".", nil
	}
	return "", errors.New("the project's directory, and so its backend, is not known: " +
		"run pulumi from that directory or set PULUMI_BACKEND_URL")
}
