package unilid

import "slices"

// A lattice holds every token of a text, by where it starts. It reuses its buffers.
type lattice struct {
	spans []span  // of each position, shortest first; the first is a single byte
	first []int32 // into spans, for each position and for the end

	rest   []float64 // by position: the cost from there to the end
	choice []span    // by position: the first token of that cut
}

func resize[T any](buffer []T, size int) []T { return slices.Grow(buffer[:0], size)[:size] }

func (l *lattice) fill(v *vocabulary, text []byte) {
	spans, first := l.spans[:0], resize(l.first, len(text)+1)
	var found matches
	for start := range text {
		first[start] = int32(len(spans))
		spans = append(spans, found[:v.match(text[start:], &found)]...)
	}
	first[len(text)] = int32(len(spans))
	l.spans, l.first = spans, first
}

// cheapestCut runs Viterbi for one set of costs, and returns the cost of the best cut.
// The cut itself begins at l.choice[0].
func (l *lattice) cheapestCut(cost func(token int32) float64) float64 {
	length := len(l.first) - 1
	l.rest, l.choice = resize(l.rest, length+1), resize(l.choice, length)
	l.rest[length] = 0
	for i := length - 1; i >= 0; i-- {
		for n, s := range l.spans[l.first[i]:l.first[i+1]] {
			if sum := cost(s.token) + l.rest[i+int(s.length)]; n == 0 || sum <= l.rest[i] {
				l.rest[i], l.choice[i] = sum, s
			}
		}
	}
	return l.rest[0]
}
