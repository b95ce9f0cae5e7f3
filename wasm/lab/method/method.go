// Package method holds what the published methods and their baselines share: the training
// corpus, the contract of a trained classifier, explanations, and the reading of characters.
// Each method is a package beside this one, and package lab puts names and files around them.
package method

import (
	"isogloss/wasm/lab/wire"
)

// A Scorer reuses its buffers, so it serves one goroutine at a time.
type Scorer interface {
	// Score fills in one score a label, such that their softmax is the confidence.
	// It reports false for text that holds nothing the scorer knows.
	Score(text string, scores []float64) bool
}

// A Classifier is a Scorer that can show its reasons and be saved.
type Classifier interface {
	Scorer
	// Explain returns the method's own explanation, a struct that embeds the request's Header.
	Explain(request ExplainRequest) any
	// Features returns the top features that mark a label, strongest first.
	Features(label, top int) []Feature
	Encode(w *wire.Writer)
}

// An Extender can learn more labels.
type Extender interface {
	// Extend returns a classifier that also has the corpus's labels, after the receiver's.
	// The receiver is unchanged.
	Extend(corpus Corpus) (Classifier, error)
}
