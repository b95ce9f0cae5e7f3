package table

import (
	"io"
	"iter"
	"strings"

	"isogloss/wasm/method"
)

// Every pass over a whole file goes through one of the functions here, so that a page stays responsive.
const (
	itemsPerPause = 128
	bytesPerPause = 16 << 10
)

// paced is slices.All with pauses.
func paced[T any](items []T, meter method.Meter) iter.Seq2[int, T] {
	return func(yield func(int, T) bool) {
		for i, item := range items {
			if i%itemsPerPause == 0 {
				meter.Pause()
			}
			if !yield(i, item) {
				return
			}
		}
	}
}

// pacedIndex is slices.IndexFunc with pauses.
func pacedIndex[T any](items []T, meter method.Meter, matches func(T) bool) int {
	for i, item := range paced(items, meter) {
		if matches(item) {
			return i
		}
	}
	return -1
}

// pacedLines gives each line with its end, and its number from 1. It reports its progress.
func pacedLines(text string, meter method.Meter) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		number, done, reported := 0, 0, 0
		for line := range strings.Lines(text) {
			if done += len(line); done-reported > bytesPerPause {
				meter.At(done, len(text))
				reported = done
			}
			if number++; !yield(number, line) {
				return
			}
		}
	}
}

// A pacedReader reports its progress as it is read.
type pacedReader[Bytes string | []byte] struct {
	source Bytes
	done   int
	meter  method.Meter
}

func newPacedReader[Bytes string | []byte](source Bytes, meter method.Meter) io.Reader {
	return &pacedReader[Bytes]{source: source, meter: meter}
}

func (r *pacedReader[Bytes]) Read(into []byte) (int, error) {
	if r.done == len(r.source) {
		return 0, io.EOF
	}
	r.meter.At(r.done, len(r.source))
	size := copy(into[:min(len(into), bytesPerPause)], r.source[r.done:])
	r.done += size
	return size, nil
}
