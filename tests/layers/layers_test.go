// Package layers checks what the linter cannot: the text in the generic packages.
package layers

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheGenericPackagesHoldNoTypeToken(t *testing.T) {
	for _, dir := range []string{"analyzer", "plan", "policies", "internal/watch", "internal/advice", "internal/conflict", "internal/fate", "internal/fix", "internal/loss", "internal/model", "internal/rejection", "internal/teardown", "internal/report", "internal/survey"} {
		paths, _ := filepath.Glob(filepath.Join("../..", dir, "*.go"))
		require.NotEmpty(t, paths, dir)
		for _, path := range paths {
			file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
			require.NoError(t, err)
			for node := range ast.Preorder(file) {
				if literal, isLiteral := node.(*ast.BasicLit); isLiteral && !strings.HasSuffix(path, "_test.go") {
					assert.NotRegexp(t, `\baws(-native)?:\w|^.(sg|subnet|vpc|eni)-`, literal.Value, path)
				}
			}
		}
	}
}
