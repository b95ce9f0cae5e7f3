package progress

import (
	"fmt"
	"slices"
	"testing"
)

func reportsOf(work func()) (reports []string) {
	NewJob(func(stage string, fraction float64) { reports = append(reports, fmt.Sprint(stage, " ", fraction)) }).Run(work)
	return slices.Compact(reports)
}

func TestSharesNestAndNeverFall(t *testing.T) {
	got := reportsOf(func() {
		next := Split(2)
		next("first")
		next("second")
		for range Each([]int{1, 2}) {
			At(1, 2)
			Pause()
		}
		At(1, 1)
	})
	if want := []string{"first 0", "second 0.5", "second 0.625", "second 0.75", "second 0.875", "second 1"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestCheapStepsPauseSeldom(t *testing.T) {
	pauses := 0
	NewJob(func(string, float64) { pauses++ }).Run(func() {
		for range 10_000 {
			Tick(1)
		}
		Uninterrupted(Pause)
	})
	Pause()
	if pauses != 9 {
		t.Errorf("paused %d times", pauses)
	}
}
