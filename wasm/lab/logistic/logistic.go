// Package logistic is logistic regression, a baseline of the SVM. For each label against the
// rest, it minimises
//
//	|w|²/2 + C Σ ln(1 + exp(-y(w·x + b)))
//
// through the dual (Yu, Huang and Lin 2011).
package logistic

import (
	"math"

	"isogloss/wasm/lab/linear"
)

// Defaults returns the settings that score best.
func Defaults() linear.Options {
	options := linear.Published()
	options.C, options.Balanced = 10, true
	return options
}

// Loss is the log loss.
func Loss() linear.Loss { return linear.Loss{Step: step, Tolerance: 0.05, Scale: 1} }

// step finds the next dual, cost × sigmoid(t), as the root in t of
//
//	t + margin + square × (next - dual)
//
// That rises with t, and its root is bracketed, so bisection backs Newton's method up.
func step(dual, margin, square, cost float64) (next, violation float64) {
	low, high := -margin-square*(cost-dual), -margin+square*dual
	t := -margin
	for range 50 {
		share := 1 / (1 + math.Exp(-t))
		next = cost * share
		excess := t + margin + square*(next-dual)
		if math.Abs(excess) < 1e-4 {
			break
		}
		if excess > 0 {
			high = t
		} else {
			low = t
		}
		if t -= excess / (1 + square*next*(1-share)); t <= low || t >= high {
			t = (low + high) / 2
		}
	}
	// How far the margin moves: the gradient itself is huge for the many duals that are near 0.
	return next, square * math.Abs(next-dual)
}
