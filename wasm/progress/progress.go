// Package progress tells how far a long job has come, and gives it moments at which to pause.
//
//	next := progress.Split(2)
//	next("counting")
//	for _, row := range progress.Each(rows) { ... }
//	next("sorting")
//	progress.Sort(counts, compare)
//
// Split, Range and Each divide the share that they are called in, so they nest. In a browser every
// report may pause or abandon the job: long loops report every few milliseconds, and change
// nothing that outlives the job. Outside Job.Run, nothing is reported.
package progress

import (
	"iter"
	"slices"
)

// A Job is the progress of one task.
type Job struct {
	report func(stage string, fraction float64)
	stage  string
	// The work at hand is the share of the job from start to start + width.
	start, width, reached float64
	ticks                 int
}

// current is global, so that no function takes a parameter only to pass it on. One job runs at a time.
var current *Job

// NewJob returns a job whose reported fractions never fall.
func NewJob(report func(stage string, fraction float64)) *Job { return &Job{report: report, width: 1} }

// Run makes work report to the job. With a nil job, work cannot be paused.
func (j *Job) Run(work func()) {
	if outer := current; outer != j {
		current = j
		defer func() { current = outer }()
	}
	work()
}

// Uninterrupted runs work that must not pause, since it holds buffers that others use between reports.
func Uninterrupted(work func()) { (*Job)(nil).Run(work) }

// At reports that done of total steps of the work at hand are finished.
func At(done, total int) {
	if j := current; j != nil {
		j.reached = min(1, max(j.reached, j.start+j.width*float64(done)/float64(max(total, 1))))
		j.report(j.stage, j.reached)
	}
}

// Pause reports no progress, only that the job may pause.
func Pause() { At(0, 1) }

// Tick counts cheap steps, such as bytes or comparisons, and pauses once in a thousand or so.
func Tick(steps int) {
	if j := current; j != nil {
		j.ticks += steps
		if j.ticks >= 1024 {
			j.ticks = 0
			Pause()
		}
	}
}

// Stage names the work that follows.
func Stage(name string) {
	if current != nil {
		current.stage = name
	}
}

// divide returns a function that makes parts from up to to, of so many, the work at hand.
func divide(parts int) func(from, to int) {
	j := current
	if j == nil {
		return func(int, int) {}
	}
	start, width := j.start, j.width/float64(max(parts, 1))
	return func(from, to int) {
		j.start, j.width = start+float64(from)*width, float64(to-from)*width
		Pause()
	}
}

// Split divides the work at hand into equal stages. Each call of next begins one.
func Split(stages int) (next func(name string)) {
	enter, stage := divide(stages), 0
	return func(name string) {
		Stage(name)
		enter(stage, stage+1)
		stage++
	}
}

// Range counts up to steps, each of which is an equal part of the work at hand.
func Range(steps int) iter.Seq[int] {
	return func(yield func(int) bool) {
		enter := divide(steps)
		for step := range steps {
			enter(step, step+1)
			if !yield(step) {
				break
			}
		}
		enter(0, max(steps, 1))
	}
}

// Each is Range over a slice.
func Each[T any](items []T) iter.Seq2[int, T] {
	return func(yield func(int, T) bool) {
		Range(len(items))(func(i int) bool { return yield(i, items[i]) })
	}
}

// Sort is slices.SortFunc with pauses.
func Sort[T any](items []T, compare func(a, b T) int) {
	slices.SortFunc(items, func(a, b T) int {
		Tick(1)
		return compare(a, b)
	})
}
