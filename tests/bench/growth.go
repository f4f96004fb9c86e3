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
		return b.deploy(shape{groups: groupsIn(resources), replaced: resources / 200})
	})
}

func (b *bench) interfaceGrowth() error {
	fmt.Println("the pack's own process, in a preview that replaces a group which many interfaces hold")
	return b.growth("interfaces", 5000, blocked, func(interfaces int) (*sandbox.Project, error) {
		project, err := b.deploy(shape{groups: 1, replaced: 1})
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
		variants = append(variants, b.watchedPreview(project, want))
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

// growth compares the processor time of the change at two sizes.
func (c largeChange) growth(b *bench) error {
	fmt.Println("the pack's own process, with no engine, in a preview of " + c.description)
	if runtime.GOOS == "windows" {
		fmt.Println("  skipped: a shell script stands in for `pulumi stack export`")
		return nil
	}
	sizes := []int{400, 4000}
	var variants []variant
	for _, size := range sizes {
		project, err := b.tools.NewProject()
		if err != nil {
			return err
		}
		defer project.Close()
		var program []declared
		project.AWS.Edit(func(world *fakeaws.World) { program = c.program(size, world) })
		if err := stubExport(project, program); err != nil {
			return err
		}
		variants = append(variants, b.enginelessPreview(project, program, c.want))
	}
	results, err := interleave(b.longRuns, variants...)
	if err != nil {
		return err
	}
	var cpu []float64
	for i, size := range sizes {
		cpu = append(cpu, cpuTime.show(fmt.Sprintf("%d %s: processor time", size, c.unit), results[i]))
	}
	atMost("growth of time", cpu[1]/cpu[0], 12)
	return nil
}
