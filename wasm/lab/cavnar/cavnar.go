// Package cavnar implements Cavnar and Trenkle's "N-Gram-Based Text Categorization" (1994), the
// geometric method's baseline. A label and a text are each a ranking of their commonest 1- to
// 5-grams, and their distance is how far out of place the text's n-grams are.
package cavnar

import (
	"math"

	"isogloss/wasm/bounds"
	"isogloss/wasm/lab/method"
	"isogloss/wasm/lab/ngram"
	"isogloss/wasm/lab/wire"
	"isogloss/wasm/progress"
)

const (
	longestGram    = 5
	maxProfileSize = 100_000
)

// Options are the settings of training.
type Options struct {
	ProfileSize int `json:"profileSize"`
}

// Defaults returns the settings that score best.
func Defaults() Options { return Options{ProfileSize: 5000} }

// Published returns the paper's settings.
func Published() Options { return Options{ProfileSize: 300} }

// A Model is a trained Cavnar-Trenkle classifier.
type Model struct {
	size int
	// rankings holds size less the rank, so that an absent n-gram is 0 and a common one is high.
	rankings *ngram.Set
	scanner  method.Scanner
	// Of the texts at hand.
	words, counts ngram.Counter
}

// Train ranks each label's n-grams.
func Train(corpus method.Corpus, options Options) (*Model, error) {
	if err := bounds.Within("profileSize", options.ProfileSize, 1, maxProfileSize); err != nil {
		return nil, err
	}
	return (&Model{size: options.ProfileSize}).with(corpus)
}

// Extend ranks the n-grams of more labels.
func (m *Model) Extend(corpus method.Corpus) (method.Classifier, error) {
	return m.with(corpus)
}

func (m *Model) with(corpus method.Corpus) (grown *Model, err error) {
	progress.Stage("ranking the n-grams")
	grown = &Model{size: m.size}
	rankings := make([][]ngram.Item, corpus.Labels)
	for label, texts := range progress.Each(corpus.ByLabel()) {
		rankings[label] = grown.rank(texts)
	}
	grown.rankings, err = m.rankings.With(rankings)
	return grown, err
}

// rank returns the commonest n-grams of the texts' words, each word padded with a space on both sides.
func (m *Model) rank(texts []string) []ngram.Item {
	words, counts := &m.words, &m.counts
	words.Reset()
	counts.Reset()
	for _, text := range texts {
		progress.Tick(len(text))
		for _, word := range m.scanner.Words(text) {
			words.Add(word, 1)
		}
	}
	var starts []int
	for _, word := range words.Items {
		progress.Tick(1)
		padded := " " + word.Gram + " "
		starts = starts[:0]
		for at := range padded {
			starts = append(starts, at)
		}
		starts = append(starts, len(padded))
		for first := range starts {
			for _, end := range starts[first+1 : min(first+1+longestGram, len(starts))] {
				if gram := padded[starts[first]:end]; gram != " " {
					counts.Add(gram, word.Value)
				}
			}
		}
	}
	ranking := append([]ngram.Item(nil), ngram.Top(counts.Items, m.size)...)
	for rank := range ranking {
		ranking[rank].Value = float64(m.size - rank)
	}
	return ranking
}

// distances reports whether any label has an n-gram of the ranking.
func (m *Model) distances(ranking []ngram.Item, distances []float64) (known bool) {
	for label := range distances {
		distances[label] = float64(m.size * len(ranking))
	}
	for _, item := range ranking {
		for _, posting := range m.rankings.Postings(item.Gram) {
			distances[posting.Label] += math.Abs(item.Value-float64(posting.Value)) - float64(m.size)
			known = true
		}
	}
	return known
}

// Score counts an n-gram that a label lacks as half a nat against it.
func (m *Model) Score(text string, scores []float64) bool {
	known := m.distances(m.rank([]string{text}), scores)
	for label := range scores {
		scores[label] /= -2 * float64(m.size)
	}
	return known
}

// Explain returns a method.DistanceExplanation. An absent n-gram has the rank just past the last.
func (m *Model) Explain(request method.ExplainRequest) any {
	ranking, size := m.rank([]string{request.Text}), float64(m.size)
	distances := make([]float64, len(m.rankings.Vectors))
	m.distances(ranking, distances)
	terms := make([]method.Term, len(ranking))
	for i, item := range ranking {
		place := func(label int) (rank, cost float64) {
			if value := m.rankings.Value(label, item.Gram); value > 0 {
				return size - value, math.Abs(item.Value - value)
			}
			return size, size
		}
		winner, winnerCost := place(request.Ranked[0])
		runnerUp, runnerUpCost := place(request.Ranked[1])
		terms[i] = method.Term{Feature: item.Gram, Text: size - item.Value, Winner: winner, RunnerUp: runnerUp, Weight: runnerUpCost - winnerCost}
	}
	return method.ExplainDistances(request, distances, terms)
}

// Features returns how many places higher a label ranks each n-gram than all labels do on average.
func (m *Model) Features(label, top int) []method.Feature { return m.rankings.TopFeatures(label, top) }

// Encode writes the profile size and the rankings.
func (m *Model) Encode(w *wire.Writer) {
	w.Int(m.size)
	m.rankings.Encode(w)
}

// Decode reads what Encode wrote.
func Decode(r *wire.Reader, labels int) (m *Model, err error) {
	m = &Model{size: r.Int(1, maxProfileSize)}
	m.rankings, err = ngram.Decode(r, labels)
	return m, err
}
