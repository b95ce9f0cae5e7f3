package unilid

import (
	"math"

	"isogloss/wasm/lab/method"
)

// exact is UniLID with nothing rounded, and with a plain Viterbi pass for each label.
type exact struct {
	model   *Model
	costs   [][]float64 // by label and token
	lattice lattice
}

// TrainExact returns the reference against which the rounding of costs is measured. It is slow and
// cannot be saved, and it ignores MinCount and Calibrate.
func TrainExact(corpus method.Corpus, options Options) (method.Scorer, error) {
	m, err := Train(corpus, options)
	if err != nil {
		return nil, err
	}
	units := collectUnits(corpus, m.options)
	shared := sharedProbabilities(m.vocabulary, pool(units), m.options)
	x, e := &exact{model: m}, newEstimator(m.vocabulary)
	for _, own := range units {
		e.run(own, m.options)
		costs := make([]float64, len(shared))
		for token, count := range e.counts {
			costs[token] = -math.Log(max((1-options.Smoothing)*count/e.total+shared[token], floor))
		}
		x.costs = append(x.costs, costs)
	}
	return x, nil
}

func (x *exact) Score(text string, scores []float64) bool {
	clear(scores)
	prepared, ends := x.model.splitter.split(text, x.model.options)
	start := int32(0)
	for _, end := range ends {
		x.lattice.fill(x.model.vocabulary, prepared[start:end])
		for label, costs := range x.costs {
			scores[label] -= x.lattice.cheapestCut(func(token int32) float64 { return costs[token] })
		}
		start = end
	}
	return len(ends) > 0
}
