package results

import (
	"errors"
	"os"
	"path/filepath"

	"replaceguard/internal/safetext"
)

const (
	jsonVariable     = "REPLACEGUARD_JSON"
	markdownVariable = "REPLACEGUARD_MARKDOWN"
)

// Files writes the report files that environment variables ask for.
// A file that cannot be written causes one warning, and does not change the run's verdict.
type Files struct {
	// paths and warned are keyed by the name of the variable.
	paths  map[string]string
	warned map[string]bool
	warn   func(string)
}

// FromEnvironment reads the variables. A relative path starts from dir, or from the working directory if dir is "".
func FromEnvironment(dir string, warn func(message string)) *Files {
	files := &Files{paths: map[string]string{}, warned: map[string]bool{}, warn: warn}
	for _, variable := range []string{jsonVariable, markdownVariable} {
		path := os.Getenv(variable)
		if filepath.IsAbs(path) {
			files.paths[variable] = path
		} else if path != "" {
			files.paths[variable] = filepath.Join(dir, path)
		}
	}
	return files
}

// Wanted reports whether any report is asked for.
func (f *Files) Wanted() bool { return len(f.paths) > 0 }

// WriteJSON replaces the JSON file.
func (f *Files) WriteJSON(report Report) {
	f.write(jsonVariable, os.O_TRUNC, func() ([]byte, error) { return JSON(report) })
}

// AppendMarkdown adds to the Markdown file, which other steps of a job write to as well.
func (f *Files) AppendMarkdown(text string) {
	f.write(markdownVariable, os.O_APPEND, func() ([]byte, error) { return []byte(text), nil })
}

func (f *Files) write(variable string, mode int, content func() ([]byte, error)) {
	if f.paths[variable] == "" {
		return
	}
	text, err := content()
	if err == nil {
		err = writeFile(f.paths[variable], mode, text)
	}
	if err != nil && !f.warned[variable] {
		f.warned[variable] = true
		f.warn(safetext.Line("the report that " + variable + " asks for was not written: " + err.Error()))
	}
}

func writeFile(path string, mode int, text []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|mode, 0o666)
	if err != nil {
		return err
	}
	_, err = file.Write(text)
	return errors.Join(err, file.Close())
}

// Unfinished returns the report that the JSON file has until a run reaches its verdict.
// Without it, a run that breaks off would leave the verdict of an earlier run in the file.
func Unfinished() Report {
	return Report{Status: NotChecked, Findings: []Finding{}, UncheckedTypes: []TypeCount{}}
}
