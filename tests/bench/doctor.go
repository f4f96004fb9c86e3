package main

import "fmt"

func (b *bench) doctor() error {
	const resources = 50
	fmt.Printf("`doctor` on a stack of %d resources, with its export, under AWS's published rate limits\n", resources)
	project, err := b.deploy(shape{groups: groupsIn(resources)})
	if err != nil {
		return err
	}
	defer project.Close()
	results, err := interleave(b.runs, b.command(project, "Everything works.", b.pack(), "doctor"))
	if err != nil {
		return err
	}
	awsCalls.show("AWS calls", results[0])
	verdict(throttled.show("throttled calls", results[0]) == 0, "within the rate limits")
	under("seconds", wallTime.show("whole command", results[0]), 5)
	return nil
}
