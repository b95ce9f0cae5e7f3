// Package method holds what the published methods and their baselines share: the training
// corpus, the contract of a trained classifier, progress, and the reading of characters.
// Each method is a package below this one, and package lab puts names and files around them.
package method

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"isogloss/wasm/method/wire"
)

// A Row is a training text and the labels that it fits, as indexes below Corpus.Labels.
type Row struct {
	Text   string
	Labels []int
}

// A Corpus is checked training data: every label has a row.
type Corpus struct {
	Labels int
	Rows   []Row
}

// ByLabel returns each label's texts. A row with two labels goes to both.
func (c Corpus) ByLabel() [][]string {
	texts := make([][]string, c.Labels)
	for _, row := range c.Rows {
		for _, label := range row.Labels {
			texts[label] = append(texts[label], row.Text)
		}
	}
	return texts
}

// A Scorer reuses its buffers, so it serves one goroutine at a time.
type Scorer interface {
	// Score fills in one score a label, such that their softmax is the confidence.
	// It reports false for text that holds nothing the scorer knows.
	Score(text string, scores []float64) bool
}

// A Classifier is a Scorer that can show its reasons and be saved.
type Classifier interface {
	Scorer
	// Explain returns the method's own explanation, a struct that embeds the question's Verdict.
	Explain(question Question) any
	// Features returns the top features that mark a label, strongest first.
	Features(label, top int) []Feature
	Encode(w *wire.Writer, meter Meter)
}

// An Extender can learn more labels.
type Extender interface {
	// Extend returns a classifier that also has the corpus's labels, after the receiver's.
	// The receiver is unchanged.
	Extend(corpus Corpus, meter Meter) (Classifier, error)
}

// A Result is a label and the confidence in it.
type Result struct {
	Tag        string  `json:"tag"`
	Confidence float64 `json:"confidence"`
}

// A Verdict opens every explanation.
type Verdict struct {
	Method   string  `json:"method"`
	Result   Result  `json:"result"`
	RunnerUp *Result `json:"runnerUp"`
}

// A Question asks a classifier why it reached a verdict.
type Question struct {
	Verdict Verdict
	Text    string
	Names   []string // of all labels
	Ranked  []int    // all labels, best first; two at least
	Top     int      // how many of Ranked to list; at most all of them
	Limit   int      // how many terms or features to list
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
	Verdict
	Distances []Distance `json:"distances"`
	Terms     []Term     `json:"terms"`
}

// ExplainDistances lists the nearest labels and the weightiest terms.
func ExplainDistances(question Question, distances []float64, terms []Term) DistanceExplanation {
	explanation := DistanceExplanation{Verdict: question.Verdict, Terms: Weightiest(terms, question.Limit)}
	for _, label := range question.Ranked[:question.Top] {
		explanation.Distances = append(explanation.Distances, Distance{question.Names[label], distances[label]})
	}
	return explanation
}

// Weightiest sorts terms by the size of their weight, and returns the first limit of them.
func Weightiest(terms []Term, limit int) []Term {
	slices.SortStableFunc(terms, func(a, b Term) int { return cmp.Compare(math.Abs(b.Weight), math.Abs(a.Weight)) })
	return terms[:min(limit, len(terms))]
}

// Greatest returns the indexes below size of the top greatest weights, greatest first.
// Of equal weights, the lower index comes first.
func Greatest(size, top int, weight func(index int) float64) []int {
	var best []int
	trim := func() {
		slices.SortStableFunc(best, func(a, b int) int { return cmp.Compare(weight(b), weight(a)) })
		best = best[:min(top, len(best))]
	}
	threshold := math.Inf(-1)
	for index := 0; index < size && top > 0; index++ {
		if weight(index) > threshold {
			if best = append(best, index); len(best)/2 >= top {
				trim()
				threshold = weight(best[top-1])
			}
		}
	}
	trim()
	return best
}

// Strongest returns the top features by weight, strongest first.
func Strongest(features []Feature, top int) []Feature {
	var strongest []Feature
	for _, i := range Greatest(len(features), top, func(i int) float64 { return features[i].Weight }) {
		strongest = append(strongest, features[i])
	}
	return strongest
}

// A RangeError reports an option or an input that is out of bounds.
type RangeError string

func (e RangeError) Error() string { return string(e) }

// OutOfRange formats a RangeError.
func OutOfRange(format string, values ...any) error {
	return RangeError(fmt.Sprintf(format, values...))
}

// Within checks that an option lies between two bounds, both included.
func Within[T int | float64](option string, value, low, high T) error {
	if value >= low && value <= high {
		return nil
	}
	return OutOfRange("%s must be from %v to %v, not %v", option, low, high, value)
}

// OneOf checks that an option is one of its choices.
func OneOf(option, value string, choices ...string) error {
	if slices.Contains(choices, value) {
		return nil
	}
	return OutOfRange("%s must be one of %q, not %q", option, choices, value)
}

// UnreadableLabel is the error for a label whose texts hold nothing that the method reads.
// It is the label's index in the corpus.
type UnreadableLabel int

func (e UnreadableLabel) Error() string {
	return fmt.Sprintf("label %d has no letters that the model reads", int(e))
}
