package method

import "slices"

// A Meter reports the progress of one part of a job. The zero Meter reports nothing.
//
// In a browser a report is also the moment at which the job may pause or be abandoned. So long
// loops report every few milliseconds, and change nothing that outlives the job.
type Meter struct {
	report       func(stage string, fraction float64)
	stage        string
	start, width float64
}

// NewMeter returns the meter of a whole job. The fractions that it reports never fall.
func NewMeter(report func(stage string, fraction float64)) Meter {
	reached := 0.0
	return Meter{width: 1, report: func(stage string, fraction float64) {
		reached = min(1, max(reached, fraction))
		report(stage, reached)
	}}
}

// Stage names the work between two shares of m.
func (m Meter) Stage(name string, from, to float64) Meter {
	m.stage = name
	return m.Part(from, to)
}

// Part returns the meter of the work between two shares of m.
func (m Meter) Part(from, to float64) Meter {
	m.start, m.width = m.start+from*m.width, (to-from)*m.width
	return m
}

// Nth returns the meter of one of several equal steps.
func (m Meter) Nth(step, steps int) Meter {
	return m.Part(float64(step)/float64(steps), float64(step+1)/float64(steps))
}

// At reports that some of the steps are done.
func (m Meter) At(done, steps int) {
	if m.report != nil {
		m.report(m.stage, m.start+m.width*float64(done)/float64(max(steps, 1)))
	}
}

// Seldom is At for steps that cost less than a report: it passes on one in 1,024.
func (m Meter) Seldom(done, steps int) {
	if done&1023 == 0 {
		m.At(done, steps)
	}
}

// Pause reports no progress, only that the job may pause.
func (m Meter) Pause() { m.At(0, 1) }

// PauseSeldom is Pause at one step in 1,024.
func (m Meter) PauseSeldom(step int) {
	if step&1023 == 0 {
		m.Pause()
	}
}

// Sort is slices.SortFunc with pauses.
func Sort[T any](items []T, meter Meter, compare func(a, b T) int) {
	comparisons := 0
	slices.SortFunc(items, func(a, b T) int {
		if comparisons++; comparisons&8191 == 0 {
			meter.Pause()
		}
		return compare(a, b)
	})
}
