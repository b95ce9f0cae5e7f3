package linear

import (
	"math/rand/v2"
	"slices"

	"isogloss/wasm/lab/lanes"
	"isogloss/wasm/progress"
)

const (
	maxEpochs = 200
	// usualEpochs paces the progress, since the number needed is not known beforehand.
	usualEpochs = 8
)

// A Loss defines one-against-the-rest training through its dual, where the weights are the sum
// of the rows, each times its dual variable and its sign.
type Loss struct {
	// Step minimises over one dual variable. Margin is the row's signed score, square the squared
	// length of its vector, and cost its C. It also returns how far the variable was from its optimum,
	// as the size of the projected gradient.
	Step func(dual, margin, square, cost float64) (next, violation float64)
	// Tolerance ends training once no violation in an epoch is larger.
	Tolerance float64
	// Scale multiplies the final weights.
	Scale float32
}

// Descend is a Solver by dual coordinate descent (Hsieh et al. 2008). One pass over a row's
// features serves a whole group of labels. As in LIBLINEAR, the intercept is the weight of a constant 1.
func (loss Loss) Descend(problem *Problem, first int) []lanes.Floats {
	labels := min(lanes.Group, len(problem.Sizes)-first)
	weights := make([]lanes.Floats, problem.Features+1)
	intercepts := &weights[problem.Features]
	duals := make([][lanes.Group]float64, len(problem.Rows))
	squares, order := make([]float64, len(problem.Rows)), make([]int, len(problem.Rows))
	for i, row := range problem.Rows {
		progress.Tick(1)
		order[i], squares[i] = i, 1
		for _, entry := range row.Vector {
			squares[i] += float64(entry.Value * entry.Value)
		}
	}
	positiveCosts := problem.positiveCosts(first, labels)
	random := rand.New(rand.NewPCG(problem.Seed, uint64(first)))

	// Rows that move no variable are set aside, until the others have settled.
	active := len(order)
	for epoch := range maxEpochs {
		progress.At(epoch, epoch+usualEpochs)
		random.Shuffle(active, func(a, b int) { order[a], order[b] = order[b], order[a] })
		whole, worst := active == len(order), 0.0
		for n := 0; n < active; n++ {
			i := order[n]
			row := &problem.Rows[i]
			progress.Tick(1 + len(row.Vector)/lanes.Group)
			scores := lanes.Dot(weights, row.Vector)
			var changes lanes.Floats
			for lane := range labels {
				sign, cost := -1.0, problem.C
				if slices.Contains(row.Labels, first+lane) {
					sign, cost = 1, positiveCosts[lane]
				}
				next, violation := loss.Step(duals[i][lane], sign*float64(scores[lane]+intercepts[lane]), squares[i], cost)
				changes[lane], duals[i][lane], worst = float32(sign*(next-duals[i][lane])), next, max(worst, violation)
				intercepts[lane] += changes[lane]
			}
			if changes != (lanes.Floats{}) {
				lanes.AddScaled(weights, row.Vector, &changes)
			} else if epoch > 0 {
				active--
				order[n], order[active] = order[active], order[n]
				n--
			}
		}
		if worst <= loss.Tolerance {
			if whole {
				break
			}
			active = len(order)
		}
	}
	for feature := range weights {
		for lane := range weights[feature] {
			weights[feature][lane] *= loss.Scale
		}
	}
	return weights
}

// positiveCosts returns C for each label's own rows. Balancing raises it for small labels, as scikit-learn does.
func (p *Problem) positiveCosts(first, labels int) (costs [lanes.Group]float64) {
	for lane := range labels {
		if costs[lane] = p.C; p.Balanced {
			costs[lane] *= float64(len(p.Rows)) / (float64(len(p.Sizes)) * p.Sizes[first+lane])
		}
	}
	return costs
}
