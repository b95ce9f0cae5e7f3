// Package bayes is multinomial naive Bayes over TF-IDF features, a baseline of the SVM.
// A feature's weight for a label is
//
//	ln((the label's total for the feature + α) / (the label's total + α × features))
//
// and the intercept is the log prior.
package bayes

import (
	"math"

	"isogloss/wasm/lab/lanes"
	"isogloss/wasm/lab/linear"
	"isogloss/wasm/progress"
)

// Defaults returns the settings that score best, which are the usual ones.
func Defaults() linear.Options { return linear.Published() }

// Solve is a linear.Solver. Balancing makes the prior uniform.
func Solve(problem *linear.Problem, first int) []lanes.Floats {
	weights := make([]lanes.Floats, problem.Features+1)
	var totals [lanes.Group]float64
	for _, row := range progress.Each(problem.Rows) {
		for _, label := range row.Labels {
			if lane := label - first; lane >= 0 && lane < lanes.Group {
				for _, entry := range row.Vector {
					weights[entry.Feature][lane] += entry.Value
					totals[lane] += float64(entry.Value)
				}
			}
		}
	}
	for lane := range min(lanes.Group, len(problem.Sizes)-first) {
		whole := totals[lane] + problem.Alpha*float64(problem.Features)
		unseen := float32(math.Log(problem.Alpha / whole))
		for feature := range problem.Features {
			progress.Tick(1)
			if weight := &weights[feature][lane]; *weight == 0 {
				*weight = unseen
			} else {
				*weight = float32(math.Log((float64(*weight) + problem.Alpha) / whole))
			}
		}
		if !problem.Balanced {
			weights[problem.Features][lane] = float32(math.Log(problem.Sizes[first+lane] / float64(len(problem.Rows))))
		}
	}
	return weights
}
