package pulumicli

import (
	"context"
	"encoding/json"
	"errors"
	"io"
)

// Resource identifies one resource of a state. The URN is not enough, because a replacement has the old resource's URN.
type Resource struct {
	URN string `json:"urn"`
	ID  string `json:"id"`
}

// DeletesInProgress returns the resources whose delete the engine has begun and not finished.
func DeletesInProgress(ctx context.Context, dir, stack string) (deleting []Resource, err error) {
	var state struct {
		Deployment struct {
			Operations []struct {
				Type     string   `json:"type"`
				Resource Resource `json:"resource"`
			} `json:"pending_operations"`
		} `json:"deployment"`
	}
	err = Export(ctx, dir, stack, func(output io.Reader) error {
		text, err := io.ReadAll(output)
		// The decoder's own error is dropped, because it can quote the state.
		if err != nil || json.Unmarshal(text, &state) != nil {
			return errors.New("it is not a stack export")
		}
		return nil
	})
	for _, operation := range state.Deployment.Operations {
		if operation.Type == "deleting" {
			deleting = append(deleting, operation.Resource)
		}
	}
	return deleting, err
}
