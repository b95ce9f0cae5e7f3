package linear_test

import (
	"math"
	"slices"
	"testing"

	"isogloss/wasm/lab/bayes"
	"isogloss/wasm/lab/lanes"
	"isogloss/wasm/lab/linear"
	"isogloss/wasm/lab/logistic"
	. "isogloss/wasm/lab/methodtest"
	"isogloss/wasm/lab/svm"
	"isogloss/wasm/lab/tfidf"
)

// smallProblem has ten labels, so two groups, and a first label that is larger than the others.
func smallProblem(balanced bool) *linear.Problem {
	corpus := Corpus(10, 3)
	corpus.Rows = append(Corpus(1, 9).Rows[3:], corpus.Rows...)
	v, rows, _ := tfidf.Fit(corpus, tfidf.Options{MaxNgram: 2, MaxFeatures: 60})
	sizes := slices.Repeat([]float64{3}, 10)
	sizes[0] = 9
	return &linear.Problem{Options: linear.Options{C: 2, Alpha: 0.1, Balanced: balanced}, Rows: rows, Features: v.Len(), Sizes: sizes}
}

// primalDescent minimises |w|²/2 + Σ cost × loss(margin) by plain gradient descent.
func primalDescent(p *linear.Problem, label int, slope func(margin float64) float64) []float64 {
	weights := make([]float64, p.Features+1)
	for range 8000 {
		gradient := slices.Clone(weights)
		for _, row := range p.Rows {
			sign, cost, score := -1.0, p.C, 0.0
			if row.Labels[0] == label {
				if sign = 1; p.Balanced {
					cost *= float64(len(p.Rows)) / 10 / p.Sizes[label]
				}
			}
			vector := append(slices.Clone(row.Vector), lanes.Entry{Feature: int32(p.Features), Value: 1})
			for _, entry := range vector {
				score += weights[entry.Feature] * float64(entry.Value)
			}
			pull := cost * slope(sign*score) * sign
			for _, entry := range vector {
				gradient[entry.Feature] += pull * float64(entry.Value)
			}
		}
		for i := range weights {
			weights[i] -= 0.002 * gradient[i]
		}
	}
	return weights
}

func TestDualDescentFindsThePrimalOptimum(t *testing.T) {
	for name, c := range map[string]struct {
		loss  linear.Loss
		slope func(float64) float64
	}{
		"svm":      {svm.Loss(), func(margin float64) float64 { return -2 * max(0, 1-margin) }},
		"logistic": {logistic.Loss(), func(margin float64) float64 { return -1 / (1 + math.Exp(margin)) }},
	} {
		c.loss.Tolerance, c.loss.Scale = 1e-4, 1
		for label, balanced := range map[int]bool{0: true, 3: false, 9: true} {
			p := smallProblem(balanced)
			got := c.loss.Descend(p, label/lanes.Group*lanes.Group)
			for feature, want := range primalDescent(p, label, c.slope) {
				Near(t, name, float64(got[feature][label%lanes.Group]), want, 2e-3)
			}
		}
	}
}

func TestNaiveBayesAgreesWithTheDefinition(t *testing.T) {
	p := smallProblem(false)
	for _, label := range []int{0, 9} {
		totals, sum := make([]float64, p.Features), 0.0
		for _, row := range p.Rows {
			for _, entry := range row.Vector {
				if row.Labels[0] == label {
					totals[entry.Feature], sum = totals[entry.Feature]+float64(entry.Value), sum+float64(entry.Value)
				}
			}
		}
		got := bayes.Solve(p, label/lanes.Group*lanes.Group)
		for feature, total := range totals {
			Near(t, "weight", float64(got[feature][label%lanes.Group]), math.Log((total+0.1)/(sum+0.1*float64(p.Features))), 1e-5)
		}
		Near(t, "prior", float64(got[p.Features][label%lanes.Group]), math.Log(p.Sizes[label]/36), 1e-6)
	}
}

func TestModelKeepsTheSolversLeadAndExplainsIt(t *testing.T) {
	corpus, text := Corpus(3, 12), Sentence(0, 40, 9)
	var weights []lanes.Floats
	m := Must(linear.Train(corpus, svm.Defaults(), func(p *linear.Problem, first int) []lanes.Floats {
		weights = svm.Loss().Descend(p, first)
		return weights
	}, 0))
	v, _, _ := tfidf.Fit(corpus, svm.Defaults().Options)
	exact, intercepts := lanes.Dot(weights, v.Vector(text)), weights[v.Len()]

	explanation := m.Explain(Request(text, 3)).(linear.Explanation)
	lead := explanation.Scores[0].Score - explanation.Scores[1].Score
	Near(t, "lead", lead, float64(exact[0]+intercepts[0]-exact[1]-intercepts[1]), 0.02)
	Near(t, "base", explanation.Base, float64(intercepts[0]-intercepts[1]), 1e-4)
}
