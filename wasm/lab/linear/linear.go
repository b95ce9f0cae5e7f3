// Package linear is the classifier that the SVM and its two baselines share: a weight for each
// TF-IDF feature and label, and an intercept. They differ only in the Solver that finds them.
package linear

import (
	"cmp"
	"math"
	"slices"

	"isogloss/wasm/bounds"
	"isogloss/wasm/lab/lanes"
	"isogloss/wasm/lab/method"
	"isogloss/wasm/lab/tfidf"
	"isogloss/wasm/progress"
)

const (
	// maxWeights bounds features times labels. With many labels, fewer features are kept.
	maxWeights  = 1 << 24
	maxFeatures = 1 << 21
)

// Options are the settings of training.
type Options struct {
	tfidf.Options
	// C is the cost of a training error, for the SVM and logistic regression.
	C float64 `json:"c"`
	// Alpha is the count that naive Bayes adds to every feature.
	Alpha float64 `json:"alpha"`
	// Balanced makes all labels count alike, however many rows they have.
	Balanced bool `json:"balanced"`
}

// Published returns the paper's settings, with textbook values where it gives none.
func Published() Options {
	return Options{Options: tfidf.Options{MaxNgram: 4, MaxFeatures: maxFeatures}, C: 1, Alpha: 0.01}
}

// A Problem is what a Solver learns from.
type Problem struct {
	Options
	Rows     []tfidf.Row
	Features int
	// Sizes holds the number of rows of each label.
	Sizes []float64
	Seed  uint64
}

// A Solver finds the weights of one group of labels, from first on: a lane for each label, a row
// for each feature, and a last row of intercepts. The softmax of the scores is the confidence.
type Solver func(problem *Problem, first int) []lanes.Floats

// A Model is a trained linear classifier.
type Model struct {
	vectoriser *tfidf.Vectoriser
	intercepts []float32
	// A feature's weight for a label is its step times a byte. Weights are stored less their
	// mean over the labels, which changes no lead and no confidence.
	steps   []float32
	weights []int8 // by feature, then label
}

// Train finds the features, then the weights.
func Train(corpus method.Corpus, options Options, solve Solver, seed uint64) (*Model, error) {
	if err := cmp.Or(
		bounds.Within("maxNgram", options.MaxNgram, 1, tfidf.MaxNgram),
		bounds.Within("maxFeatures", options.MaxFeatures, 1, maxFeatures),
		bounds.Within("c", options.C, 1e-4, 1e4),
		bounds.Within("alpha", options.Alpha, 1e-6, 1e3),
	); err != nil {
		return nil, err
	}
	options.MaxFeatures = min(options.MaxFeatures, maxWeights/corpus.Labels)
	next := progress.Split(2)
	next("counting the features")
	vectoriser, rows, err := tfidf.Fit(corpus, options.Options)
	if err != nil {
		return nil, err
	}
	problem := &Problem{options, rows, vectoriser.Len(), make([]float64, corpus.Labels), seed}
	for _, row := range rows {
		for _, label := range row.Labels {
			problem.Sizes[label]++
		}
	}
	next("finding the weights")
	groups := make([][]lanes.Floats, (corpus.Labels+lanes.Group-1)/lanes.Group)
	for i := range progress.Each(groups) {
		groups[i] = solve(problem, i*lanes.Group)
	}
	model := &Model{vectoriser: vectoriser}
	model.quantise(groups, corpus.Labels)
	return model, nil
}

func (m *Model) quantise(groups [][]lanes.Floats, labels int) {
	features := m.vectoriser.Len()
	m.steps, m.weights = make([]float32, features), make([]int8, features*labels)
	row := make([]float32, labels)
	for feature := range features + 1 {
		progress.Tick(1)
		var mean, largest float32
		for label := range row {
			row[label] = groups[label/lanes.Group][feature][label%lanes.Group]
			mean += row[label] / float32(labels)
		}
		for label := range row {
			row[label] -= mean
			largest = max(largest, row[label], -row[label])
		}
		if feature == features {
			m.intercepts = row
		} else if largest > 1e-20 {
			m.steps[feature] = largest / math.MaxInt8
			for label, weight := range row {
				m.weights[feature*labels+label] = int8(math.Floor(float64(weight/m.steps[feature]) + 0.5))
			}
		}
	}
}

func (m *Model) row(feature int) []int8 {
	return m.weights[feature*len(m.intercepts):][:len(m.intercepts)]
}

// Score adds up the weights of the text's features.
func (m *Model) Score(text string, scores []float64) bool {
	for label, intercept := range m.intercepts {
		scores[label] = float64(intercept)
	}
	vector := m.vectoriser.Vector(text)
	for _, entry := range vector {
		scale := float64(entry.Value * m.steps[entry.Feature])
		for label, weight := range m.row(int(entry.Feature)) {
			scores[label] += scale * float64(weight)
		}
	}
	// The first feature of any text is the space before it.
	return len(vector) > 1
}

// An Explanation gives the highest scores, and the features behind the winner's lead.
type Explanation struct {
	method.Header
	Scores   []Score          `json:"scores"`
	Features []method.Feature `json:"features"`
	// Base is the rest of the lead: the intercepts, and the features that are not listed.
	Base float64 `json:"base"`
}

// A Score is a label's weighted sum.
type Score struct {
	Tag   string  `json:"tag"`
	Score float64 `json:"score"`
}

// Explain returns an Explanation.
func (m *Model) Explain(request method.ExplainRequest) any {
	scores := make([]float64, len(m.intercepts))
	m.Score(request.Text, scores)
	winner, runnerUp := request.Ranked[0], request.Ranked[1]
	explanation := Explanation{Header: request.Header, Base: scores[winner] - scores[runnerUp]}
	for _, label := range request.Ranked[:request.Top] {
		explanation.Scores = append(explanation.Scores, Score{request.Names[label], scores[label]})
	}
	parts := m.vectoriser.Vector(request.Text)
	for i, entry := range parts {
		row := m.row(int(entry.Feature))
		parts[i].Value *= m.steps[entry.Feature] * (float32(row[winner]) - float32(row[runnerUp]))
	}
	slices.SortStableFunc(parts, func(a, b lanes.Entry) int { return cmp.Compare(max(b.Value, -b.Value), max(a.Value, -a.Value)) })
	for _, part := range parts[:min(request.Limit, len(parts))] {
		feature := m.vectoriser.Describe(int(part.Feature))
		feature.Weight = float64(part.Value)
		explanation.Features, explanation.Base = append(explanation.Features, feature), explanation.Base-feature.Weight
	}
	return explanation
}

// Features returns the features that weigh most for a label.
func (m *Model) Features(label, top int) []method.Feature {
	weight := func(feature int) float64 { return float64(m.steps[feature]) * float64(m.row(feature)[label]) }
	var features []method.Feature
	for _, feature := range method.TopIndexes(len(m.steps), top, weight) {
		described := m.vectoriser.Describe(feature)
		described.Weight = weight(feature)
		features = append(features, described)
	}
	return features
}
