package unilid

import (
	"math"
	"slices"

	"isogloss/wasm/progress"
)

// A label that is added with a few rows has seen few of its language's tokens, and loses its own
// texts to a better-trained relative. So it borrows from such labels: its distribution is a mixture
// of its own counts, the shared distribution and theirs. Deleted interpolation (Jelinek and Mercer
// 1980) finds the weights, so that it borrows less as it gets more rows.
const (
	// lenders is how many labels it may borrow from. Each must know lenderLead times as many tokens.
	lenders    = 8
	lenderLead = 2
	// lentShare of the lenders' weight is used, and the rest goes to the shared distribution. With all of
	// it, the label would be so like its lenders as to take more of their texts than a well-trained one does.
	lentShare = 2.0 / 3
	// heldOutParts is how many parts its text is cut into, each to be predicted from the rest.
	heldOutParts  = 5
	mixtureRounds = 20
)

// learnBorrowing estimates a label's distribution with the help of the model's labels, if any can lend.
func (m *Model) learnBorrowing(e *estimator, units []unit) distribution {
	alone := m.learnLabel(e, units)
	if m.options.Smoothing == 0 || m.options.Calibrate {
		return alone // unseen tokens cost what the paper says
	}
	nearest := m.nearest(e.counts, len(alone.tokens)*lenderLead)
	if len(nearest) == 0 {
		return alone
	}
	counts, total, sources := slices.Clone(e.counts), e.total, m.sources(nearest)
	// The weights are of its own counts, then of the sources.
	weights := mixtureWeights(m.heldOut(e, units, counts, total, sources), 1+len(sources))
	for lender := 2; lender < len(weights); lender++ {
		weights[1] += weights[lender] * (1 - lentShare)
		weights[lender] *= lentShare
	}
	var own distribution
	for token, count := range counts {
		progress.Tick(1)
		probability := weights[0] * count / total
		for i, source := range sources {
			probability += weights[1+i] * source[token]
		}
		if cost := costOf(probability); cost < m.shared[token] {
			own.tokens, own.costs = append(own.tokens, int32(token)), append(own.costs, cost)
		}
	}
	return own
}

// nearest returns the labels that best predict the counts, of those that know enough tokens.
func (m *Model) nearest(counts []float64, enough int) []int {
	savings := make([]float64, len(m.labels))
	for label, other := range m.labels {
		progress.Pause()
		if len(other.tokens) < enough {
			savings[label] = math.Inf(-1)
			continue
		}
		for i, token := range other.tokens {
			savings[label] += counts[token] * (float64(m.shared[token]) - float64(other.costs[i]))
		}
	}
	return ranks(savings, lenders)
}

// sources returns the probabilities of all tokens: the shared ones, scaled to sum to 1, then each lender's.
func (m *Model) sources(nearest []int) [][]float64 {
	probabilities, sharedSum := probabilityTable(), 0.0
	for _, cost := range m.shared {
		sharedSum += probabilities[cost]
	}
	sources := make([][]float64, 1+len(nearest))
	for i := range sources {
		progress.Pause()
		sources[i] = make([]float64, len(m.shared))
		for token, cost := range m.shared {
			if sources[i][token] = probabilities[cost]; i == 0 {
				sources[i][token] /= sharedSum
			}
		}
		if i > 0 {
			lender := m.labels[nearest[i-1]]
			for n, token := range lender.tokens {
				sources[i][token] = probabilities[lender.costs[n]]
			}
		}
	}
	return sources
}

// An observation is a token's count in a held-out part, and its probability by the other parts and by each source.
type observation struct {
	count         float64
	probabilities []float64
}

// heldOut deals the units' occurrences into parts in turn, and observes each part.
func (m *Model) heldOut(e *estimator, units []unit, counts []float64, total float64, sources [][]float64) (observations []observation) {
	parts, assigned := make([][]unit, heldOutParts), 0
	for _, u := range units {
		for n := range min(int(u.weight), heldOutParts) {
			share := (int(u.weight) - n + heldOutParts - 1) / heldOutParts
			parts[(assigned+n)%heldOutParts] = append(parts[(assigned+n)%heldOutParts], unit{u.text, float64(share)})
		}
		assigned += int(u.weight)
	}
	// The parts sum to the counts only under the probabilities of the last E step.
	earlier := m.options
	earlier.Rounds--
	e.run(units, earlier)
	for _, part := range parts {
		e.expect(part)
		for token, count := range e.counts {
			if count == 0 {
				continue
			}
			probabilities := append(make([]float64, 0, 1+len(sources)), max(counts[token]-count, 0)/max(total-e.total, 1))
			for _, source := range sources {
				probabilities = append(probabilities, source[token])
			}
			observations = append(observations, observation{count, probabilities})
		}
	}
	return observations
}

// mixtureWeights finds by EM the weights under which the observations are likeliest.
func mixtureWeights(observations []observation, size int) []float64 {
	weights := make([]float64, size)
	for i := range weights {
		weights[i] = 1 / float64(size)
	}
	for range mixtureRounds {
		next, total := make([]float64, size), 0.0
		for _, o := range observations {
			progress.Tick(1)
			mixed := 0.0
			for i, probability := range o.probabilities {
				mixed += weights[i] * probability
			}
			for i, probability := range o.probabilities {
				next[i] += o.count / mixed * probability
			}
			total += o.count
		}
		for i := range weights {
			weights[i] *= next[i] / total
		}
	}
	return weights
}
