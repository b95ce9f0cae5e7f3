package train

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"isogloss/wasm/model"
	"isogloss/wasm/train/samples"
)

// knotKeys returns the length of text at which a knot of model.Table.Scales stands.
func knotKeys(knot int) float64 { return float64(int(4) << knot) }

const (
	// Spans are drawn for the knots up to 256 keys, about 40 words.
	calibratedKnots = 7
	// Longer text repeats its words, so each doubling adds less evidence than in training.
	longTextFade = 0.75
	spansPerKnot = 6000
)

// trial is a held-out span's scores before the prior, and its right class.
type trial struct {
	scores []float64
	right  int
}

// calibrate returns, for each knot, the factor on the network's scores under
// which held-out spans of that length are likeliest. The spans are drawn by
// popularity, and roughened like those of training.
func (c *course) calibrate(n *network) (boldness [model.Knots]float64) {
	odds, priors := c.draws(1)[:len(c.subjects)], make([]float64, len(c.subjects))
	for class, subject := range c.subjects {
		if priors[class] = math.Log(odds[class]); subject.HeldOut == nil {
			odds[class] = 0
		}
	}
	var trials [calibratedKnots][]trial
	if slices.Max(odds) > 0 {
		trials = c.drawTrials(n, odds)
	}
	for knot := range boldness {
		switch {
		case knot < calibratedKnots && len(trials[knot]) >= spansPerKnot/20:
			boldness[knot] = bestFactor(trials[knot], priors)
		case knot >= calibratedKnots:
			boldness[knot] = boldness[knot-1] * longTextFade
		case knot > 0:
			boldness[knot] = boldness[knot-1]
		default:
			boldness[knot] = 1
		}
	}
	return boldness
}

func (c *course) drawTrials(n *network, odds []float64) (trials [calibratedKnots][]trial) {
	l, drawClass := c.newLesson(1), samples.Lottery(odds)
	noOffsets := make([]float32, n.stride)
	var e example
	for range 2 * calibratedKnots * spansPerKnot {
		right, words := drawClass(l.Random), int(math.Exp(4.3*l.Random.Float64()-0.5))
		l.scan(l.Span(l.scanner.Input[:0], c.subjects[right].HeldOut, max(1, words)))
		keys := l.lookUp(&e, 0)
		knot := max(0, int(math.Round(math.Log2(keys/knotKeys(0)))))
		if len(e.rows) == 0 || knot >= calibratedKnots || len(trials[knot]) == spansPerKnot {
			continue
		}
		forward(n, &e, signSteepness, noOffsets)
		scores := make([]float64, len(c.subjects))
		for class := range scores {
			scores[class] = float64(n.scores[class])
		}
		trials[knot] = append(trials[knot], trial{scores, right})
	}
	return trials
}

// mislabelled is the share of held-out spans taken to be in another language
// than their label says. Without it, a few of them would set the factor.
const mislabelled = 0.002

// bestFactor minimises the log loss by golden-section search.
func bestFactor(trials []trial, priors []float64) float64 {
	logits := make([]float64, len(priors))
	loss := func(factor float64) (total float64) {
		for _, t := range trials {
			floats.AddScaledTo(logits, priors, factor, t.scores)
			total -= math.Log(mislabelled + math.Exp(logits[t.right]-floats.LogSumExp(logits)))
		}
		return total
	}
	low, high := 0.3, 2.0
	inner := low + (high-low)/math.Phi
	for innerLoss := loss(inner); math.Abs(high-low) > 0.02; {
		mirror := low + high - inner
		if mirrorLoss := loss(mirror); mirrorLoss < innerLoss {
			high, inner, innerLoss = inner, mirror, mirrorLoss
		} else {
			low, high = high, mirror
		}
	}
	return inner
}
