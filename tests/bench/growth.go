package main

import (
	"fmt"
	"runtime"

	"replaceguard/tests/fakeaws"
	"replaceguard/tests/sandbox"
)

func (b *bench) resourceGrowth() error {
	fmt.Println("the pack's own process, in a preview that replaces one group in a hundred")
	return b.growth("resources", 2000, passed, func(resources int) (*sandbox.Project, error) {
		return b.deploy(shape{groups: groupsIn(resources), described: resources / 200})
	})
}

func (b *bench) interfaceGrowth() error {
	fmt.Println("the pack's own process, in a preview that replaces a group which many interfaces hold")
	return b.growth("interfaces", 5000, blocked, func(interfaces int) (*sandbox.Project, error) {
		project, err := b.deploy(shape{groups: 1, described: 1})
		if err != nil {
			return nil, err
		}
		project.AWS.Edit(func(world *fakeaws.World) {
			for range interfaces - len(world.Interfaces) {
				world.AddInterface(fakeaws.Interface{Groups: []string{world.Groups[0].ID}})
			}
		})
		return project, nil
	})
}

// growth compares a preview of some size with one of ten times that size.
func (b *bench) growth(unit string, small int, want string, deploy func(size int) (*sandbox.Project, error)) error {
	if runtime.GOOS != "linux" {
		fmt.Println("  skipped: it reads Linux's /proc")
		return nil
	}
	sizes := []int{small, 10 * small}
	var variants []variant
	for _, size := range sizes {
		project, err := deploy(size)
		if err != nil {
			return err
		}
		defer project.Close()
		variants = append(variants, b.probedPreview(project, want))
	}
	results, err := interleave(b.longRuns, variants...)
	if err != nil {
		return err
	}
	var cpu, memory []float64
	for i, size := range sizes {
		label := fmt.Sprintf("%d %s: ", size, unit)
		wallTime.show(label+"whole preview", results[i])
		cpu = append(cpu, cpuTime.show(label+"processor time", results[i]))
		memory = append(memory, peakMemory.show(label+"peak memory", results[i]))
	}
	atMost("growth of time", cpu[1]/cpu[0], 12)
	atMost("growth of memory", memory[1]/memory[0], 12)
	under("MB", memory[1], 300)
	return nil
}
