// Package geometric implements "Language Identification in Micro-texts by an Ultra-Light
// Geometric Approach". A text is the vector of the shares of its letters or letter pairs, a
// label is the mean of its texts' vectors, and the nearest such centroid wins.
package geometric

import (
	"cmp"
	"math"
	"slices"

	"isogloss/wasm/bounds"
	"isogloss/wasm/lab/method"
	"isogloss/wasm/lab/ngram"
	"isogloss/wasm/lab/wire"
	"isogloss/wasm/progress"
)

// Options are the settings of training.
type Options struct {
	Ngram int `json:"ngram"`
	// Alphabet is "latin", the paper's a to z, or "learnt", the letters of the samples.
	Alphabet string `json:"alphabet"`
	// Root takes the square root of each share, which makes the distance Hellinger's.
	Root bool `json:"root"`
}

// Defaults returns the settings that score best.
func Defaults() Options { return Options{Ngram: 2, Alphabet: "learnt", Root: true} }

// Published returns the paper's settings.
func Published() Options { return Options{Ngram: 2, Alphabet: "latin"} }

// A Model is a trained geometric classifier.
type Model struct {
	ngram     int
	root      bool
	cleaner   cleaner
	centroids *ngram.Set
	squares   []float64     // of each centroid's length
	counts    ngram.Counter // of the text at hand
}

// Train finds each label's centroid.
func Train(corpus method.Corpus, options Options) (*Model, error) {
	if err := cmp.Or(bounds.Within("ngram", options.Ngram, 1, 2), bounds.OneOf("alphabet", options.Alphabet, "learnt", "latin")); err != nil {
		return nil, err
	}
	model := &Model{ngram: options.Ngram, root: options.Root}
	if options.Alphabet == "learnt" {
		model.cleaner.learn(corpus)
	}
	return model.with(corpus)
}

// Extend finds more centroids, over the same alphabet.
func (m *Model) Extend(corpus method.Corpus) (method.Classifier, error) {
	return m.with(corpus)
}

func (m *Model) with(corpus method.Corpus) (*Model, error) {
	progress.Stage("finding the centroids")
	grown := &Model{ngram: m.ngram, root: m.root, cleaner: cleaner{alphabet: m.cleaner.alphabet}}
	var centroids [][]ngram.Item
	for label, texts := range progress.Each(corpus.ByLabel()) {
		var sum ngram.Counter
		for _, text := range progress.Each(texts) {
			cleaned := grown.cleaner.clean(text)
			share := 1 / float64(countGrams(cleaned, m.ngram))
			for gram := range grams(cleaned, m.ngram) {
				sum.Add(gram, share)
			}
		}
		if len(sum.Items) == 0 {
			return nil, method.UnreadableLabel(label)
		}
		centroids = append(centroids, m.coordinates(sum.Items))
	}
	var err error
	if grown.centroids, err = m.centroids.With(centroids); err != nil {
		return nil, err
	}
	grown.measure()
	return grown, nil
}

// coordinates turns counts into shares, or their roots, in place.
func (m *Model) coordinates(items []ngram.Item) []ngram.Item {
	total := ngram.Total(items)
	for i := range items {
		if items[i].Value /= total; m.root {
			items[i].Value = math.Sqrt(items[i].Value)
		}
	}
	return items
}

func (m *Model) measure() {
	for _, centroid := range m.centroids.Vectors {
		m.squares = append(m.squares, square(centroid))
	}
}

func square(vector []ngram.Item) (sum float64) {
	for _, item := range vector {
		sum += item.Value * item.Value
	}
	return sum
}

// vector returns a text's vector, and how many n-grams it has.
func (m *Model) vector(text string) (vector []ngram.Item, size float64) {
	counts := &m.counts
	counts.Reset()
	for gram := range grams(m.cleaner.clean(text), m.ngram) {
		counts.Add(gram, 1)
		size++
	}
	return m.coordinates(counts.Items), size
}

// squaredDistances expands |x - c|² to |x|² + |c|² - 2 x·c, so that it visits only the text's
// n-grams. It reports whether any centroid has one of them.
func (m *Model) squaredDistances(vector []ngram.Item, squares []float64) (known bool) {
	own := square(vector)
	for label := range squares {
		squares[label] = own + m.squares[label]
	}
	for _, item := range vector {
		for _, posting := range m.centroids.Postings(item.Gram) {
			squares[posting.Label] -= 2 * item.Value * float64(posting.Value)
			known = true
		}
	}
	return known
}

// Score scales the squared distances by the amount of evidence, since a longer text's vector
// strays less from its centroid.
func (m *Model) Score(text string, scores []float64) bool {
	vector, size := m.vector(text)
	known := m.squaredDistances(vector, scores)
	scale := 5 * math.Sqrt(size)
	if !m.root {
		scale = 20 * size
	}
	for label := range scores {
		scores[label] *= -scale
	}
	return known
}

// Explain returns a method.DistanceExplanation.
func (m *Model) Explain(request method.ExplainRequest) any {
	vector, _ := m.vector(request.Text)
	distances := make([]float64, len(m.squares))
	m.squaredDistances(vector, distances)
	for label, squared := range distances {
		distances[label] = math.Sqrt(max(squared, 0))
	}
	terms := make([]method.Term, len(vector))
	for i, item := range vector {
		winner, runnerUp := m.centroids.Value(request.Ranked[0], item.Gram), m.centroids.Value(request.Ranked[1], item.Gram)
		// The n-gram's part in x·c; the centroids' own lengths belong to no n-gram of the text.
		weight := 2 * item.Value * (winner - runnerUp)
		terms[i] = method.Term{Feature: item.Gram, Text: item.Value, Winner: winner, RunnerUp: runnerUp, Weight: weight}
	}
	return method.ExplainDistances(request, distances, terms)
}

// Features returns how far a centroid lies from the mean of all, along each n-gram.
func (m *Model) Features(label, top int) []method.Feature { return m.centroids.TopFeatures(label, top) }

// Encode writes the settings, the learnt alphabet (none for the paper's), and the centroids.
func (m *Model) Encode(w *wire.Writer) {
	w.Int(m.ngram)
	w.Bool(m.root)
	w.String(string(m.cleaner.alphabet))
	m.centroids.Encode(w)
}

// Decode reads what Encode wrote.
func Decode(r *wire.Reader, labels int) (m *Model, err error) {
	m = &Model{ngram: r.Int(1, 2), root: r.Bool(), cleaner: cleaner{alphabet: []rune(r.Text(1 << 20))}}
	r.Require(slices.IsSorted(m.cleaner.alphabet), "the alphabet is out of order")
	if m.centroids, err = ngram.Decode(r, labels); err != nil {
		return nil, err
	}
	m.measure()
	return m, nil
}
