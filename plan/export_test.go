//go:build unix

package plan

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/shirou/gopsutil/v4/process"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// installPulumi puts a script first on PATH, and returns a directory to run it in that holds export.json.
func installPulumi(t *testing.T, script string) (dir string) {
	bin, dir := t.TempDir(), t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(bin, "pulumi"), []byte("#!/bin/sh\n"+script), 0o700))
	require.NoError(t, os.WriteFile(filepath.Join(dir, "export.json"), []byte(savedExport), 0o600))
	t.Setenv("PATH", bin+string(os.PathListSeparator)+os.Getenv("PATH"))
	return dir
}

func TestExportRunsTheCLIInTheProject(t *testing.T) {
	dir := installPulumi(t, `echo "$PULUMI_SKIP_UPDATE_CHECK $*" > args; echo "warning: old" >&2; cat export.json`)
	for stack, flag := range map[string]string{"": "", "acme/shop/prod": " --stack=acme/shop/prod", "--show-secrets": " --stack=--show-secrets"} {
		state, err := Export(t.Context(), dir, stack)
		require.NoError(t, err)
		assert.Len(t, state.Records, 2)
		args, err := os.ReadFile(filepath.Join(dir, "args"))
		require.NoError(t, err)
		assert.Equal(t, "true stack export --non-interactive --color=never"+flag+"\n", string(args))
	}
}

func TestExportNamesTheCause(t *testing.T) {
	t.Setenv("SHIM_TOKEN", "hunter2")
	const failed, unusable = "`pulumi stack export` failed: ", "the output of `pulumi stack export` cannot be used: "
	for script, want := range map[string]string{
		`echo "error: no stack named 'a' found" >&2; exit 255`:                           failed + "no stack named 'a' found",
		`echo "error: open https://me:hunter2@host/a?sig=hunter2 as pul-1f" >&2; exit 1`: failed + "open https://...host/a?... as ...",
		`echo "panic: hunter2" >&2; exit 2`:                                              failed + "exit status 2",
		`cat export.json; exit 1`:                                                        failed + "exit status 1",
		`head -c 60 export.json`:                                                         unusable + "it is cut short",
		`head -c 60 export.json; kill -9 $$`:                                             unusable + "it is cut short",
		`true`:                                                                           unusable + "it is empty",
		`echo "{"; exec yes`:                                                             unusable + "it is not valid JSON after byte 2",
		`echo "shim: no version is set" >&2; echo "+ login hunter2" >&2; exit 126`:               failed + "shim: no version is set",
		`echo "shim: $SHIM_TOKEN is not valid" >&2; exit 1`:                                      failed + "shim: ... is not valid",
		`echo 'error: parse "pg://me:hun/ter 2@db": invalid port ":hun" after host' >&2; exit 1`: failed + `parse "pg://...db": invalid port ... after host`,
	} {
		t.Run(script, func(t *testing.T) {
			_, err := Export(t.Context(), installPulumi(t, script), "")
			assert.EqualError(t, err, want)
		})
	}
}

func TestExportNamesAWrapperThatPrintsABanner(t *testing.T) {
	_, err := Export(t.Context(), installPulumi(t, `echo "Using Pulumi 3"; cat export.json`), "")
	assert.Regexp(t, `begins with other text than the state: if /.*/pulumi is a wrapper`, err)
}

func TestExportInheritsOnlyTheOptionsThatChooseTheStack(t *testing.T) {
	for _, option := range []string{"SHOW_SECRETS", "FILE", "VERSION", "STACK", "CWD"} {
		t.Setenv("PULUMI_OPTION_"+option, "1")
	}
	dir := installPulumi(t, `env | grep PULUMI_OPTION_ | sort > options; cat export.json`)
	_, err := Export(t.Context(), dir, "")
	require.NoError(t, err)
	options, err := os.ReadFile(filepath.Join(dir, "options"))
	require.NoError(t, err)
	assert.Equal(t, "PULUMI_OPTION_CWD=1\nPULUMI_OPTION_STACK=1\n", string(options))
}

func TestExportWithoutPulumi(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	_, err := Export(t.Context(), ".", "")
	assert.EqualError(t, err, "`pulumi` is not on PATH")
}

func TestExportThatHangsEndsAtTheDeadline(t *testing.T) {
	dir := installPulumi(t, "exec sleep 600")
	ctx, cancel := context.WithTimeout(t.Context(), 100*time.Millisecond)
	defer cancel()
	_, err := Export(ctx, dir, "")
	assert.EqualError(t, err, "`pulumi stack export` did not finish before the deadline: raise `timeoutSeconds`")
}

func TestInterruptedExportLeavesNoChild(t *testing.T) {
	dir := installPulumi(t, "trap '' INT TERM; head -c 60 export.json; sh -c 'sleep 600 & echo $! > pid; wait' & wait")
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	failed := make(chan error)
	go func() {
		_, err := Export(ctx, dir, "")
		failed <- err
	}()
	var pid int
	require.Eventually(t, func() bool {
		text, _ := os.ReadFile(filepath.Join(dir, "pid"))
		pid, _ = strconv.Atoi(strings.TrimSpace(string(text)))
		return pid > 0
	}, time.Minute, time.Millisecond)

	interrupt()

	assert.ErrorIs(t, <-failed, context.Canceled)
	assert.Eventually(t, func() bool {
		status, err := (&process.Process{Pid: int32(pid)}).Status()
		return err != nil || slices.Contains(status, process.Zombie)
	}, time.Minute, time.Millisecond, "the wrapper's grandchild is left")
}
