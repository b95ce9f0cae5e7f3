package method

import (
	"cmp"
	"math"
	"slices"

	"isogloss/wasm/metrics"
)

// A Header opens every explanation.
type Header struct {
	Method   string          `json:"method"`
	Result   metrics.Result  `json:"result"`
	RunnerUp *metrics.Result `json:"runnerUp"`
}

// An ExplainRequest asks a classifier why it answered as it did.
type ExplainRequest struct {
	Header Header
	Text   string
	Names  []string // of all labels
	Ranked []int    // all labels, best first; two at least
	Top    int      // how many of Ranked to list; at most all of them
	Limit  int      // how many terms or features to list
}

// A Feature is a letter, n-gram, word or token, with its weight.
type Feature struct {
	Feature string  `json:"feature"`
	Kind    string  `json:"kind,omitempty"`
	Weight  float64 `json:"weight"`
}

// A Term is one feature's part in a distance: its coordinate in the text and in the two
// nearest profiles, and how much nearer it brings the winner.
type Term struct {
	Feature  string  `json:"feature"`
	Kind     string  `json:"kind,omitempty"`
	Text     float64 `json:"text"`
	Winner   float64 `json:"winner"`
	RunnerUp float64 `json:"runnerUp"`
	Weight   float64 `json:"weight"`
}

// A Distance is how far a text lies from a label.
type Distance struct {
	Tag      string  `json:"tag"`
	Distance float64 `json:"distance"`
}

// DistanceExplanation explains a method that answers with the nearest profile.
type DistanceExplanation struct {
	Header
	Distances []Distance `json:"distances"`
	Terms     []Term     `json:"terms"`
}

// ExplainDistances lists the nearest labels and the largest terms.
func ExplainDistances(request ExplainRequest, distances []float64, terms []Term) DistanceExplanation {
	explanation := DistanceExplanation{Header: request.Header, Terms: TopTerms(terms, request.Limit)}
	for _, label := range request.Ranked[:request.Top] {
		explanation.Distances = append(explanation.Distances, Distance{request.Names[label], distances[label]})
	}
	return explanation
}

// TopTerms sorts terms by the size of their weight, and returns the first limit of them.
func TopTerms(terms []Term, limit int) []Term {
	slices.SortStableFunc(terms, func(a, b Term) int { return cmp.Compare(math.Abs(b.Weight), math.Abs(a.Weight)) })
	return terms[:min(limit, len(terms))]
}
