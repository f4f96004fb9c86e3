package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"replaceguard/tests/sandbox"
)

// watchedPreview is a preview that also measures the pack's own process. It polls /proc, because the pack is a child
// of the engine, and because rusage would count the pack's `pulumi stack export` too.
func (b *bench) watchedPreview(project *sandbox.Project, want string) variant {
	wrapper := filepath.Join(project.Root, "watched")
	return func() (sample, error) {
		script := fmt.Sprintf("#!/bin/sh\necho $$ > \"$0.pid\"\nexec %q \"$@\"\n", b.pack())
		if err := errors.Join(os.WriteFile(wrapper, []byte(script), 0o700), os.RemoveAll(wrapper+".pid")); err != nil {
			return sample{}, err
		}
		finished, usage := make(chan struct{}), make(chan sample)
		go func() { usage <- watch(wrapper+".pid", finished) }()
		measured, err := b.preview(project, wrapper, want)()
		close(finished)
		used := <-usage
		if err == nil && used.megabytes == 0 {
			err = errors.New("the pack's process was never seen")
		}
		measured.cpu, measured.megabytes = used.cpu, used.megabytes
		return measured, err
	}
}

func watch(pidFile string, finished <-chan struct{}) (used sample) {
	for {
		select {
		case <-finished:
			return used
		case <-time.After(5 * time.Millisecond):
		}
		if pid, _ := os.ReadFile(pidFile); len(pid) > 0 {
			process := filepath.Join("/proc", strings.TrimSpace(string(pid)))
			used.cpu = max(used.cpu, processorTime(process))
			used.megabytes = max(used.megabytes, peakMegabytes(process))
		}
	}
}

// processorTime is utime and stime of proc(5), or zero once the process is gone.
func processorTime(process string) time.Duration {
	const utime, stime, tick = 11, 12, 10 * time.Millisecond
	fields := fieldsAfter(process+"/stat", ") ")
	if len(fields) <= stime {
		return 0
	}
	user, _ := strconv.Atoi(fields[utime])
	system, _ := strconv.Atoi(fields[stime])
	return time.Duration(user+system) * tick
}

// peakMegabytes is the kernel's own high-water mark of resident memory, so that no peak falls between two polls.
func peakMegabytes(process string) float64 {
	fields := fieldsAfter(process+"/status", "VmHWM:")
	if len(fields) == 0 {
		return 0
	}
	kibibytes, _ := strconv.ParseFloat(fields[0], 64)
	return kibibytes * 1024 / 1e6
}

func fieldsAfter(path, marker string) []string {
	text, _ := os.ReadFile(path)
	_, rest, _ := strings.Cut(string(text), marker)
	return strings.Fields(rest)
}
