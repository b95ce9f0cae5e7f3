// Package svm is the classifier of "Robust Language Identification for Romansh Varieties": a
// linear support vector machine. For each label against the rest, it minimises
//
//	|w|²/2 + C Σ max(0, 1 - y(w·x + b))²
package svm

import (
	"math"

	"isogloss/wasm/lab/linear"
)

// Defaults returns the settings that score best.
func Defaults() linear.Options {
	options := linear.Published()
	options.Balanced = true
	return options
}

// Loss is the squared hinge. Its Scale makes the softmax of the margins roughly a probability.
func Loss() linear.Loss { return linear.Loss{Step: step, Tolerance: 0.05, Scale: 5} }

func step(dual, margin, square, cost float64) (next, violation float64) {
	ridge := 0.5 / cost
	gradient := margin - 1 + ridge*dual
	if dual == 0 && gradient >= 0 {
		return 0, 0
	}
	return max(0, dual-gradient/(square+ridge)), math.Abs(gradient)
}
