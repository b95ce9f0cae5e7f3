package fasttext

import (
	"math"
	"slices"
	"testing"

	. "isogloss/wasm/lab/methodtest"
)

func TestStepFollowsTheNumericGradient(t *testing.T) {
	m := Train(Corpus(3, 5), Options{Dimensions: 16, Buckets: 1 << 12, Epochs: 30, Rate: 0.8})
	text, scores := Sentence(2, 70, 2), make([]float64, 3)
	loss := func() float64 {
		m.Score(text, scores)
		return math.Log(math.Exp(scores[0])+math.Exp(scores[1])+math.Exp(scores[2])) - scores[1]
	}
	weights := []*float32{&m.embeddings[1][m.vector(text)[0].Feature][3], &m.output[1][0][2], &m.output[0][1][7]}
	var want []float64
	for _, weight := range weights {
		const nudge = 0.01
		before := *weight
		*weight = before + nudge
		above := loss()
		*weight = before - nudge
		want = append(want, float64(before)-0.5*(above-loss())/(2*nudge))
		*weight = before
	}
	m.learn(m.vector(text), 1, 0.5, scores)
	for i, weight := range weights {
		Near(t, "weight", float64(*weight), want[i], 1e-4)
	}
}

func TestItLearns(t *testing.T) {
	m, scores := Train(Corpus(3, 30), Options{Dimensions: 8, Buckets: 1 << 12, Epochs: 50, Rate: 0.8}), make([]float64, 3)
	for label := range 3 {
		if m.Score(Sentence(label, 99, 20), scores); scores[label] != slices.Max(scores) {
			t.Errorf("label %d: %v", label, scores)
		}
	}
}
