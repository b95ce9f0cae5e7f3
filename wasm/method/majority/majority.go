// Package majority is the plainest baseline: it always answers with the commonest training label.
package majority

import (
	"math"

	"isogloss/wasm/method"
)

// A Model holds the log of each label's number of rows.
type Model []float64

// Train counts the labels.
func Train(corpus method.Corpus) Model {
	model := make(Model, corpus.Labels)
	for label, texts := range corpus.ByLabel() {
		model[label] = math.Log(float64(len(texts)))
	}
	return model
}

// Score gives every text the same scores.
func (m Model) Score(_ string, scores []float64) bool {
	copy(scores, m)
	return true
}
