package main

import (
	"fmt"
	"slices"
	"time"
)

// sample is what one run cost. Each benchmark fills in what it measures.
type sample struct {
	wall, cpu time.Duration
	// inAWS is the time from the first AWS call to the last reply.
	inAWS                                  time.Duration
	megabytes                              float64
	calls, roundTrips, throttled, ecsScans int
}

type samples []sample

// variant is one of the commands that a benchmark compares.
type variant func() (sample, error)

// afterWarmUp is interleave after one unmeasured round, which fills the caches.
func afterWarmUp(runs int, variants ...variant) ([]samples, error) {
	if _, err := interleave(1, variants...); err != nil {
		return nil, err
	}
	return interleave(runs, variants...)
}

// interleave runs the variants in turn, so that a slow spell of the machine affects all of them alike.
func interleave(runs int, variants ...variant) ([]samples, error) {
	results := make([]samples, len(variants))
	for round := range runs {
		for offset := range variants {
			i := (round + offset) % len(variants)
			measured, err := variants[i]()
			if err != nil {
				return nil, err
			}
			results[i] = append(results[i], measured)
		}
	}
	return results, nil
}

// metric reads one figure off a sample.
type metric struct {
	format string
	of     func(sample) float64
}

var (
	wallTime   = metric{"%.3f s", func(s sample) float64 { return s.wall.Seconds() }}
	awsTime    = metric{"%.3f s", func(s sample) float64 { return s.inAWS.Seconds() }}
	cpuTime    = metric{"%.2f s", func(s sample) float64 { return s.cpu.Seconds() }}
	peakMemory = metric{"%.0f MB", func(s sample) float64 { return s.megabytes }}
	awsCalls   = metric{"%.0f", func(s sample) float64 { return float64(s.calls) }}
	roundTrips = metric{"%.0f", func(s sample) float64 { return float64(s.roundTrips) }}
	throttled  = metric{"%.0f", func(s sample) float64 { return float64(s.throttled) }}
	ecsScans   = metric{"%.0f", func(s sample) float64 { return float64(s.ecsScans) }}
)

// show prints a metric's median and range, and returns the median.
func (m metric) show(label string, runs samples) float64 {
	var values []float64
	for _, run := range runs {
		values = append(values, m.of(run))
	}
	slices.Sort(values)
	last := len(values) - 1
	median := (values[last/2] + values[len(values)/2]) / 2
	fmt.Printf("  %-44s "+m.format+"  ("+m.format+" to "+m.format+" in %d runs)\n",
		label, median, values[0], values[last], len(values))
	return median
}

func atMost(what string, value, limit float64) {
	verdict(value <= limit, fmt.Sprintf("%s: %.3g, target at most %g", what, value, limit))
}

func under(what string, value, limit float64) {
	verdict(value < limit, fmt.Sprintf("%s: %.3g, target under %g", what, value, limit))
}

func verdict(met bool, text string) {
	if met {
		fmt.Println("  met     " + text)
	} else {
		fmt.Println("  MISSED  " + text)
	}
}
