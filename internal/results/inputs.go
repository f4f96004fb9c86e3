package results

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// SpareInputs keeps the reports from overwriting a file that the run reads, such as the export in `--file state.json`.
// It takes the arguments as they were typed, because a report is also written when they cannot be parsed. A relative
// path among them starts from dir. A report whose file is such an input is dropped, and the error says so.
func (f *Files) SpareInputs(dir string, args []string, opened ...*os.File) error {
	var inputs []os.FileInfo
	for _, file := range opened {
		if info, err := file.Stat(); err == nil {
			inputs = append(inputs, info)
		}
	}
	for _, arg := range args {
		for _, path := range pathsIn(arg) {
			if !filepath.IsAbs(path) {
				path = filepath.Join(dir, path)
			}
			if info, err := os.Stat(path); err == nil {
				inputs = append(inputs, info)
			}
		}
	}
	var refusal error
	for variable, path := range f.paths {
		report, err := os.Stat(path)
		for _, input := range inputs {
			if err == nil && report.Mode().IsRegular() && os.SameFile(report, input) {
				delete(f.paths, variable)
				refusal = fmt.Errorf("%s names %s, which this run reads: give the report another file", variable, path)
			}
		}
	}
	return refusal
}

// pathsIn returns what could be a path in an argument such as "state.json", "--file=state.json" or "-fstate.json".
func pathsIn(arg string) []string {
	if !strings.HasPrefix(arg, "-") {
		return []string{arg}
	}
	_, afterEquals, _ := strings.Cut(arg, "=")
	return []string{afterEquals, arg[min(len(arg), len("-f")):]}
}
