package results

import (
	"bytes"
	"crypto/rand"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/rogpeppe/go-internal/lockedfile"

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
	// runID marks this run's section of the Markdown file, which other runs and other steps of a job write to as well.
	runID string
}

// FromEnvironment reads the variables. A relative path starts from dir, or from the working directory if dir is "".
func FromEnvironment(dir string, warn func(message string)) *Files {
	files := &Files{paths: map[string]string{}, warned: map[string]bool{}, warn: warn, runID: rand.Text()}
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

// Write replaces the JSON file, and this run's section of the Markdown file. A run calls it first with a report that is
// not finished, so that it leaves "did not finish" behind if it breaks off.
func (f *Files) Write(report Report) {
	f.write(jsonVariable, func(path string) error {
		text, err := JSON(report)
		switch {
		case err != nil:
			return err
		case isStream(path):
			return appendIfLast(path, report, text)
		}
		return os.WriteFile(path, text, 0o666)
	})
	f.write(markdownVariable, func(path string) error {
		text := report.markdownOfEachStack()
		if isStream(path) {
			return appendIfLast(path, report, []byte(text))
		}
		// The lock keeps two stacks that are previewed at the same time from losing each other's sections.
		return lockedfile.Transform(path, func(old []byte) ([]byte, error) { return f.withSection(old, text), nil })
	})
}

func (f *Files) write(variable string, to func(path string) error) {
	if f.paths[variable] == "" {
		return
	}
	if err := to(f.paths[variable]); err != nil && !f.warned[variable] {
		f.warned[variable] = true
		f.warn(safetext.Line("the report that " + variable + " asks for was not written: " + err.Error()))
	}
}

// withSection returns the file with the text in place of this run's section, or at the end if there is no such section yet.
func (f *Files) withSection(file []byte, text string) []byte {
	begin, end := []byte("\n<!-- replaceguard run "+f.runID+" -->\n"), []byte("<!-- end of run "+f.runID+" -->\n")
	before, rest, _ := bytes.Cut(file, begin)
	_, after, _ := bytes.Cut(rest, end)
	return slices.Concat(before, begin, []byte(text), end, after)
}

// isStream reports whether a path is a pipe or a terminal.
func isStream(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.Mode().IsRegular() && !info.IsDir()
}

// readerPatience is how long a report waits for the reader of a pipe.
const readerPatience = 3 * time.Second

// appendIfLast writes to a pipe or a terminal. Neither can take a report back, so it gets only a run's last one.
// A block ends an update.
func appendIfLast(path string, report Report, text []byte) error {
	if !report.Finished && report.Status != Blocked && len(report.Stacks) == 0 {
		return nil
	}
	// The opening of a named pipe waits for a reader, and cannot be cancelled.
	done := make(chan error, 1)
	go func() {
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
		if err == nil {
			_, err = file.Write(text)
			err = errors.Join(err, file.Close())
		}
		done <- err
	}()
	select {
	case err := <-done:
		return err
	case <-time.After(readerPatience):
		return errors.New("nothing reads from the pipe " + path)
	}
}
