package table

import (
	"io"
	"iter"
	"strings"

	"isogloss/wasm/progress"
)

// Every pass over a whole file goes through one of the functions here, so that a page stays responsive.
const (
	ticksPerItem   = 8
	bytesPerReport = 16 << 10
)

// each is slices.All with pauses.
func each[T any](items []T) iter.Seq2[int, T] {
	return func(yield func(int, T) bool) {
		for i, item := range items {
			progress.Tick(ticksPerItem)
			if !yield(i, item) {
				return
			}
		}
	}
}

// indexFunc is slices.IndexFunc with pauses.
func indexFunc[T any](items []T, matches func(T) bool) int {
	for i, item := range each(items) {
		if matches(item) {
			return i
		}
	}
	return -1
}

// numberedLines gives each line with its end, and its number from 1. It reports its progress.
func numberedLines(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		number, done, reported := 0, 0, 0
		for line := range strings.Lines(text) {
			number, done = number+1, done+len(line)
			if done-reported > bytesPerReport {
				progress.At(done, len(text))
				reported = done
			}
			if !yield(number, line) {
				return
			}
		}
	}
}

// A progressReader reports its progress as it is read.
type progressReader[Bytes string | []byte] struct {
	source Bytes
	done   int
}

func newProgressReader[Bytes string | []byte](source Bytes) io.Reader {
	return &progressReader[Bytes]{source: source}
}

func (r *progressReader[Bytes]) Read(into []byte) (int, error) {
	if r.done == len(r.source) {
		return 0, io.EOF
	}
	progress.At(r.done, len(r.source))
	size := copy(into[:min(len(into), bytesPerReport)], r.source[r.done:])
	r.done += size
	return size, nil
}
