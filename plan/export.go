package plan

import (
	"context"
	"io"

	"replaceguard/internal/pulumicli"
)

// Export runs `pulumi stack export` in dir. An empty stack name means the selected stack. Secrets stay encrypted.
func Export(ctx context.Context, dir, stack string) (*State, error) {
	var state *State
	err := pulumicli.Export(ctx, dir, stack, func(text io.Reader) (err error) {
		state, err = Decode(text)
		return err
	})
	if err != nil {
		return nil, err
	}
	return state, nil
}
