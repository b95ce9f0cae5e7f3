package unilid

import (
	"math"

	"isogloss/wasm/progress"
)

const (
	// startProbability makes each token of a cut cost it this factor in the first round.
	startProbability = 0.15
	// flattening is the power of the counts in the shared distribution, which lifts the rare tokens.
	flattening = 0.65
)

// An estimator runs expectation-maximisation over one vocabulary.
type estimator struct {
	vocabulary    *vocabulary
	probabilities []float64
	counts        []float64 // expected, after expect
	total         float64   // of counts

	lattice lattice
	ratios  []float64 // by position
	shares  []float64 // by span
	reach   []float64 // by position
}

func newEstimator(v *vocabulary) *estimator {
	return &estimator{vocabulary: v, probabilities: make([]float64, len(v.tokens)), counts: make([]float64, len(v.tokens))}
}

// start sets the probabilities of the first round. The paper's are uniform, which favours cuts
// into few tokens. With smoothing, short tokens must be counted too, since unseen words are made of them.
func (e *estimator) start(options Options) {
	probability := 1 / float64(len(e.probabilities))
	if options.Smoothing > 0 {
		probability = startProbability
	}
	for token := range e.probabilities {
		e.probabilities[token] = probability
	}
}

// expect is the E step: it counts each token over all cuts of all units, each cut by its probability.
func (e *estimator) expect(units []unit) {
	clear(e.counts)
	for _, u := range units {
		progress.Tick(len(u.text))
		e.count(u)
	}
	e.total = 0
	for _, count := range e.counts {
		e.total += count
	}
}

// count is the forward-backward algorithm, in a form that needs no logarithms. With B[i] the
// probability of the text from i on, it keeps only the ratios B[i]/B[i+1], which cannot underflow.
// They give each token's share of the cuts that pass its start, and the unit's weight flows along those shares.
func (e *estimator) count(u unit) {
	l := &e.lattice
	l.fill(e.vocabulary, u.text)
	e.ratios, e.shares, e.reach = resize(e.ratios, len(u.text)), resize(e.shares, len(l.spans)), resize(e.reach, len(u.text)+1)
	for i := len(u.text) - 1; i >= 0; i-- {
		sum, skipped, next := 0.0, 1.0, i+1
		for n := l.first[i]; n < l.first[i+1]; n++ {
			for ; next < i+int(l.spans[n].length); next++ {
				skipped *= e.ratios[next]
			}
			e.shares[n] = e.probabilities[l.spans[n].token] / skipped
			sum += e.shares[n]
		}
		e.ratios[i] = sum
	}
	clear(e.reach)
	e.reach[0] = u.weight
	for i := range u.text {
		scale := e.reach[i] / e.ratios[i]
		for n := l.first[i]; n < l.first[i+1]; n++ {
			flow := scale * e.shares[n]
			e.counts[l.spans[n].token] += flow
			e.reach[i+int(l.spans[n].length)] += flow
		}
	}
}

// maximise is the M step.
func (e *estimator) maximise() {
	for token, count := range e.counts {
		e.probabilities[token] = max(count/e.total, floor)
	}
}

// run alternates the two steps from the start.
func (e *estimator) run(units []unit, options Options) {
	e.start(options)
	for range options.Rounds {
		e.expect(units)
		e.maximise()
	}
}

// sharedProbabilities returns the smoothing's share of a flattened distribution over all labels.
func sharedProbabilities(v *vocabulary, pooled []unit, options Options) []float64 {
	e := newEstimator(v)
	if options.Smoothing > 0 {
		e.run(pooled, options)
	}
	sum := 0.0
	for token, count := range e.counts {
		progress.Tick(1)
		e.counts[token] = math.Pow(count+0.1, flattening)
		sum += e.counts[token]
	}
	for token, count := range e.counts {
		e.counts[token] = options.Smoothing * count / sum
	}
	return e.counts
}

// sharedCosts returns what labels pay for tokens that they have not seen.
func sharedCosts(v *vocabulary, pooled []unit, options Options) []uint8 {
	costs := make([]uint8, len(v.tokens))
	for token, probability := range sharedProbabilities(v, pooled, options) {
		if costs[token] = costOf(probability); options.Calibrate {
			costs[token] = max(costs[token], minUnseenCost)
		}
	}
	return costs
}

// learnLabel estimates one label's distribution, and mixes it with the shared one.
func (m *Model) learnLabel(e *estimator, units []unit) (own distribution) {
	e.run(units, m.options)
	for token, count := range e.counts {
		if count <= m.options.MinCount {
			continue
		}
		shared := math.Exp(logProbability(int(m.shared[token])))
		if cost := costOf((1-m.options.Smoothing)*count/e.total + shared); cost < m.shared[token] {
			own.tokens, own.costs = append(own.tokens, int32(token)), append(own.costs, cost)
		}
	}
	return own
}
