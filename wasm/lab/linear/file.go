package linear

import (
	"isogloss/wasm/lab/tfidf"
	"isogloss/wasm/lab/wire"
	"isogloss/wasm/progress"
)

const maxWeight = 1e9

// Encode writes the features, the intercepts, each feature's step, and the weights.
func (m *Model) Encode(w *wire.Writer) {
	m.vectoriser.Encode(w)
	for _, intercept := range m.intercepts {
		w.Float(intercept)
	}
	for _, step := range m.steps {
		w.Float(step)
	}
	for feature := range m.steps {
		progress.Tick(1)
		for _, weight := range m.row(feature) {
			w.Data = append(w.Data, byte(weight))
		}
	}
}

// Decode reads what Encode wrote.
func Decode(r *wire.Reader, labels int) (*Model, error) {
	vectoriser, err := tfidf.Decode(r, min(maxFeatures, maxWeights/labels))
	if err != nil {
		return nil, err
	}
	m := &Model{vectoriser: vectoriser, intercepts: make([]float32, labels), steps: make([]float32, vectoriser.Len())}
	for label := range m.intercepts {
		m.intercepts[label] = r.Float(-maxWeight, maxWeight)
	}
	for feature := range m.steps {
		progress.Tick(1)
		m.steps[feature] = r.Float(0, maxWeight)
	}
	raw := r.Raw(labels * len(m.steps))
	m.weights = make([]int8, len(raw))
	for i, weight := range raw {
		m.weights[i] = int8(weight)
	}
	return m, r.Err()
}
