// Package ngram keeps one sparse vector of n-grams for each label, for the methods that answer
// with the nearest one. A text is compared with all labels in time linear in its own n-grams.
package ngram

import (
	"cmp"
	"slices"
	"strings"

	"isogloss/wasm/bounds"
	"isogloss/wasm/lab/method"
	"isogloss/wasm/lab/wire"
	"isogloss/wasm/progress"
)

const (
	maxGramBytes = 32
	// MaxValue bounds every coordinate.
	MaxValue = 1e9
	// maxItems bounds the coordinates of all labels together.
	maxItems = 1 << 22
)

// An Item is an n-gram and its coordinate.
type Item struct {
	Gram  string
	Value float64
}

// A Counter adds up the values of n-grams. Items keeps them in the order of their first adding,
// so that sums over it are the same on every run. The zero Counter is empty.
type Counter struct {
	Items  []Item
	places map[string]int
}

// Add adds to an n-gram's value.
func (t *Counter) Add(gram string, value float64) {
	place, seen := t.places[gram]
	if !seen {
		if t.places == nil {
			t.places = map[string]int{}
		}
		place = len(t.Items)
		t.places[gram] = place
		t.Items = append(t.Items, Item{Gram: gram})
	}
	t.Items[place].Value += value
}

// Reset empties the tally, and keeps its memory unless that would make each reset slow.
func (t *Counter) Reset() {
	if len(t.Items) > 1<<12 {
		*t = Counter{}
	}
	t.Items = t.Items[:0]
	clear(t.places)
}

// Total returns the sum of the values.
func Total(items []Item) (total float64) {
	for _, item := range items {
		total += item.Value
	}
	return total
}

// Top sorts items by falling value, then by n-gram, and returns at most size of them.
func Top(items []Item, size int) []Item {
	progress.Sort(items, func(a, b Item) int {
		if a.Value != b.Value {
			return cmp.Compare(b.Value, a.Value)
		}
		return strings.Compare(a.Gram, b.Gram)
	})
	return items[:min(size, len(items))]
}

// A Posting is a label's coordinate for some n-gram.
type Posting struct {
	Label int32
	Value float32
}

// A Set holds the vectors of all labels. It never changes.
type Set struct {
	// Vectors are sorted by n-gram, and rounded to float32 as a file has them.
	Vectors  [][]Item
	postings map[string][]Posting
}

// With returns a set that has more labels, and takes over their vectors. The receiver may be nil.
func (s *Set) With(vectors [][]Item) (*Set, error) {
	grown := &Set{postings: map[string][]Posting{}}
	if s != nil {
		grown.Vectors = slices.Clone(s.Vectors)
	}
	for _, vector := range vectors {
		progress.Sort(vector, func(a, b Item) int { return strings.Compare(a.Gram, b.Gram) })
		for i := range vector {
			vector[i].Value = float64(float32(vector[i].Value))
		}
		grown.Vectors = append(grown.Vectors, vector)
	}
	items := 0
	for label, vector := range grown.Vectors {
		if items += len(vector); items > maxItems {
			return nil, bounds.Errorf("the labels have more than the limit of %d n-grams; use fewer samples or labels", maxItems)
		}
		for _, item := range vector {
			progress.Tick(1)
			grown.postings[item.Gram] = append(grown.postings[item.Gram], Posting{int32(label), float32(item.Value)})
		}
	}
	return grown, nil
}

// Postings returns the labels that have an n-gram, in order.
func (s *Set) Postings(gram string) []Posting { return s.postings[gram] }

// Value returns a label's coordinate, which is 0 if it lacks the n-gram.
func (s *Set) Value(label int, gram string) float64 {
	for _, posting := range s.postings[gram] {
		if int(posting.Label) == label {
			return float64(posting.Value)
		}
	}
	return 0
}

// TopFeatures returns how far each of a label's coordinates lies above the mean of all labels.
func (s *Set) TopFeatures(label, top int) []method.Feature {
	features := make([]method.Feature, len(s.Vectors[label]))
	for i, item := range s.Vectors[label] {
		features[i] = method.Feature{Feature: item.Gram, Weight: item.Value}
		for _, posting := range s.postings[item.Gram] {
			features[i].Weight -= float64(posting.Value) / float64(len(s.Vectors))
		}
	}
	return method.TopFeatures(features, top)
}

// Encode writes each label's n-grams, then their values.
func (s *Set) Encode(w *wire.Writer) {
	for _, vector := range progress.Each(s.Vectors) {
		w.Int(len(vector))
		for _, item := range vector {
			w.String(item.Gram)
		}
		for _, item := range vector {
			w.Float(float32(item.Value))
		}
	}
}

// Decode reads what Encode wrote.
func Decode(r *wire.Reader, labels int) (*Set, error) {
	vectors, left := make([][]Item, labels), maxItems
	for label := range progress.Each(vectors) {
		vector := make([]Item, r.Count(left))
		for i := range vector {
			progress.Tick(1)
			vector[i].Gram = r.Text(maxGramBytes)
			r.Require(i == 0 || vector[i].Gram > vector[i-1].Gram, "the n-grams are out of order")
		}
		for i := range vector {
			vector[i].Value = float64(r.Float(0, MaxValue))
		}
		vectors[label], left = vector, left-len(vector)
	}
	if r.Err() != nil {
		return nil, r.Err()
	}
	return (*Set)(nil).With(vectors)
}

// Grams returns the number of distinct n-grams.
func (s *Set) Grams() int { return len(s.postings) }
