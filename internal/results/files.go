package results

import (
	"errors"
	"os"
	"path/filepath"

	"replaceguard/internal/safetext"
)

const jsonVariable, markdownVariable = "REPLACEGUARD_JSON", "REPLACEGUARD_MARKDOWN"

// Files are where the environment asks for reports. One that cannot be written gives one warning, and nothing else.
type Files struct {
	paths  map[string]string
	warned map[string]bool
	warn   func(string)
}

// FromEnvironment takes the directory that a relative path starts from, or "" for the working directory.
func FromEnvironment(dir string, warn func(message string)) *Files {
	files := &Files{paths: map[string]string{}, warned: map[string]bool{}, warn: warn}
	for _, variable := range []string{jsonVariable, markdownVariable} {
		if path := os.Getenv(variable); filepath.IsAbs(path) {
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

// Unfinished stands in the JSON file until a run has its verdict, so that an earlier run's is never taken for it.
func Unfinished() Report {
	return Report{Status: NotChecked, Findings: []Finding{}, UncheckedTypes: []TypeCount{}}
}
