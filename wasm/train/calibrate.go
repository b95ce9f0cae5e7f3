package train

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"isogloss/wasm/kernel/profile"
	"isogloss/wasm/train/samples"
)

// knotKeys returns the length of text at which a knot of profile.Table.Scales stands.
func knotKeys(knot int) float64 { return float64(int(4) << knot) }

const (
	// Spans are drawn for the knots up to 256 keys, about 40 words.
	calibratedKnots = 7
	// Longer text repeats its words, so each doubling adds less evidence than in training.
	longTextDecay = 0.75
	spansPerKnot  = 6000
)

// heldOutSpan is a held-out span's scores before the prior, and its right class.
type heldOutSpan struct {
	scores []float64
	right  int
}

// calibrate returns, for each knot, the factor on the network's scores under
// which held-out spans of that length are likeliest. The spans are drawn by
// popularity, and augmented like those of training.
func (j *tableJob) calibrate(n *network) (inverseTemperature [profile.Knots]float64) {
	odds, priors := j.draws(1)[:len(j.labels)], make([]float64, len(j.labels))
	for class, label := range j.labels {
		if priors[class] = math.Log(odds[class]); label.HeldOut == nil {
			odds[class] = 0
		}
	}
	var spans [calibratedKnots][]heldOutSpan
	if slices.Max(odds) > 0 {
		spans = j.drawHeldOut(n, odds)
	}
	for knot := range inverseTemperature {
		switch {
		case knot < calibratedKnots && len(spans[knot]) >= spansPerKnot/20:
			inverseTemperature[knot] = bestFactor(spans[knot], priors)
		case knot >= calibratedKnots:
			inverseTemperature[knot] = inverseTemperature[knot-1] * longTextDecay
		case knot > 0:
			inverseTemperature[knot] = inverseTemperature[knot-1]
		default:
			inverseTemperature[knot] = 1
		}
	}
	return inverseTemperature
}

func (j *tableJob) drawHeldOut(n *network, odds []float64) (spans [calibratedKnots][]heldOutSpan) {
	s, drawClass := j.newSampler(1), samples.Sampler(odds)
	noOffsets := make([]float32, n.stride)
	var e example
	for range 2 * calibratedKnots * spansPerKnot {
		right, words := drawClass(s.Random), int(math.Exp(4.3*s.Random.Float64()-0.5))
		s.scan(s.Span(s.scanner.Input[:0], j.labels[right].HeldOut, max(1, words)))
		keys := s.lookUp(&e, 0)
		knot := max(0, int(math.Round(math.Log2(keys/knotKeys(0)))))
		if len(e.rows) == 0 || knot >= calibratedKnots || len(spans[knot]) == spansPerKnot {
			continue
		}
		forward(n, &e, signSteepness, noOffsets)
		scores := make([]float64, len(j.labels))
		for class := range scores {
			scores[class] = float64(n.scores[class])
		}
		spans[knot] = append(spans[knot], heldOutSpan{scores, right})
	}
	return spans
}

// mislabelled is the share of held-out spans taken to be in another language
// than their label says. Without it, a few of them would set the factor.
const mislabelled = 0.002

// bestFactor minimises the log loss by golden-section search.
func bestFactor(spans []heldOutSpan, priors []float64) float64 {
	logits := make([]float64, len(priors))
	loss := func(factor float64) (total float64) {
		for _, span := range spans {
			floats.AddScaledTo(logits, priors, factor, span.scores)
			total -= math.Log(mislabelled + math.Exp(logits[span.right]-floats.LogSumExp(logits)))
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
