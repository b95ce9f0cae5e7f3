package train

import (
	"math"
	"math/rand/v2"
	"testing"

	"isogloss/wasm/train/samples"
)

func TestFindsTheTemperatureThatLabelsWereDrawnAt(t *testing.T) {
	random, priors := rand.New(rand.NewPCG(1, 1)), []float64{1, 0, -1}
	for _, want := range []float64{0.5, 1, 1.6} {
		spans := make([]heldOutSpan, 10_000)
		for i := range spans {
			var odds []float64
			for _, prior := range priors {
				score := 2 * random.NormFloat64()
				spans[i].scores, odds = append(spans[i].scores, score), append(odds, math.Exp(prior+want*score))
			}
			spans[i].right = samples.Sampler(odds)(random)
		}
		if got := bestFactor(spans, priors); math.Abs(got-want) > 0.06*want {
			t.Errorf("got %.2f, want %.2f", got, want)
		}
	}
}
