package main

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"strings"

	"gopkg.in/yaml.v3"
)

// example is the lab scenario that a policy's page shows. The lab runs it with the real engine and provider, pins what
// the pack prints, and applies each fix. Its methods return the code blocks of the page.
type example struct {
	// Path is the scenario's file, from the repository's root.
	Path     string
	scenario scenario
	// pinned is what the pack prints, as tests/lab/messages.txt has it.
	pinned string
}

// scenario has the keys of a lab scenario that a page can show. Any other key is an error, because a reader who follows
// the page would miss that step. tests/lab/README.md explains the keys.
type scenario struct {
	Before, First, Change, Pack yaml.Node
	Outside                     []outsideStep
	Fixes                       []scenarioFix
	Blocks, Warns               string
	// The remaining keys only tell the lab what to expect.
	Outcome, Error string
	Data           yaml.Node
}

type scenarioFix struct {
	Says                string
	Change, Pack        yaml.Node
	Outside             []outsideStep
	Approves, Overrides bool
}

// loadExample reads a policy's scenario. The file's name can have a prefix, because the lab looks for a lost object only
// in a scenario that starts with "loses-", and for a lasting diff only in one that starts with "rules-".
func loadExample(repository fs.FS, policy string) (*example, error) {
	paths, err := fs.Glob(repository, "tests/lab/scenarios/*example-"+policy+".yaml")
	if err != nil || len(paths) != 1 {
		return nil, errors.Join(err, fmt.Errorf("%s needs one example, in tests/lab/scenarios/example-%[1]s.yaml", policy))
	}
	e := &example{Path: paths[0]}
	text, err := fs.ReadFile(repository, e.Path)
	if err != nil {
		return nil, err
	}
	decoder := yaml.NewDecoder(bytes.NewReader(text))
	decoder.KnownFields(true)
	if err := decoder.Decode(&e.scenario); err != nil {
		return nil, fmt.Errorf("%s: %w", e.Path, err)
	}
	if e.pinned, err = pinnedOutput(repository, strings.TrimSuffix(path.Base(e.Path), ".yaml")); err != nil {
		return nil, err
	}
	isExpected := e.scenario.Blocks == policy || e.scenario.Warns == policy
	if !isExpected || !strings.Contains(e.pinned, "] "+policy+"\n") {
		return nil, fmt.Errorf("%s must expect a finding of %s, and have it pinned by `make pin`", e.Path, policy)
	}
	return e, nil
}

func pinnedOutput(repository fs.FS, name string) (string, error) {
	messages, err := fs.ReadFile(repository, "tests/lab/messages.txt")
	_, rest, _ := strings.Cut(strings.ReplaceAll(string(messages), "\r\n", "\n"), "== "+name+"\n")
	entry, _, _ := strings.Cut(rest, "\n== ")
	return entry, err
}

// Program returns the program as it is first deployed.
func (e *example) Program() (string, error) {
	resources, err := resourcesText(&e.scenario.Before)
	if err != nil {
		return "", err
	}
	return e.block("yaml", "name: "+exampleProject+"\nruntime: yaml\nresources:\n"+resources)
}

// Outside returns the commands that someone runs behind the program's back, after that deployment.
func (e *example) Outside() (string, error) { return e.block("sh", commands(e.scenario.Outside)) }

// Config returns the pack's configuration.
func (e *example) Config() (string, error) { return e.block("json", asJSON(&e.scenario.Pack)) }

// Edit returns the change to the program that leads to the finding.
func (e *example) Edit() (string, error) { return e.diff(&e.scenario.Before, e.edited()) }

func (e *example) edited() *yaml.Node {
	return merged(merged(&e.scenario.Before, &e.scenario.First), &e.scenario.Change)
}

// Output returns what the pack prints, with each message indented under its level and policy as Pulumi shows it.
func (e *example) Output() (string, error) {
	var text strings.Builder
	for line := range strings.Lines(e.pinned) {
		if !strings.HasPrefix(line, "[") {
			text.WriteString("  ")
		}
		text.WriteString(line)
	}
	return e.block("text", text.String())
}

var approveCommand = regexp.MustCompile(`pulumi config .*`)

// Fix returns one of the scenario's fixes, counted from 1.
func (e *example) Fix(number int) (string, error) {
	if number < 1 || number > len(e.scenario.Fixes) {
		return "", fmt.Errorf("%s has no fix %d", e.Path, number)
	}
	fix := &e.scenario.Fixes[number-1]
	var blocks []string
	var errs []error
	add := func(block string, err error) { blocks, errs = append(blocks, block), append(errs, err) }
	if len(fix.Outside) > 0 {
		add(e.block("sh", commands(fix.Outside)))
	}
	if !fix.Change.IsZero() {
		add(e.diff(e.edited(), merged(e.edited(), &fix.Change)))
	}
	if !fix.Pack.IsZero() {
		add(e.block("json", asJSON(&fix.Pack)))
	}
	if fix.Approves {
		add(e.block("sh", approveCommand.FindString(e.pinned)))
	}
	return strings.Join(blocks, "\n\n"), errors.Join(errs...)
}

func (e *example) diff(before, after *yaml.Node) (string, error) {
	text, err := diffOfResources(before, after)
	if err != nil {
		return "", err
	}
	return e.block("diff", text)
}

// block returns a fenced code block, with sample ids in place of the lab's placeholders.
func (e *example) block(language, text string) (string, error) {
	if strings.TrimSpace(text) == "" {
		return "", fmt.Errorf("%s has nothing for a %s block of its page", e.Path, language)
	}
	text, err := withSampleIDs(text, &e.scenario.Before)
	if err != nil {
		return "", fmt.Errorf("%s: %w", e.Path, err)
	}
	return "```" + language + "\n" + strings.TrimRight(text, "\n") + "\n```", nil
}
