package lab

import (
	"math"
	"math/rand/v2"
	"strconv"

	"isogloss/wasm/lab/linear"
	"isogloss/wasm/lab/method"
	"isogloss/wasm/metrics"
	"isogloss/wasm/progress"
)

const maxSearch, searchFolds = 100, 5

// search keeps the best of s.Search settings by cross-validated macro F1. The first is the one given.
func (s *linearSettings) search(corpus method.Corpus, seed uint64) error {
	assigned, err := stratify(corpus, searchFolds, seed)
	if err != nil {
		return err
	}
	random, trial, bestF1 := rand.New(rand.NewPCG(seed, 1)), s.Options, -1.0
	logUniform := func(low, high float64) float64 {
		return math.Round(1e4*low*math.Pow(high/low, random.Float64())) / 1e4
	}
	predictions, scores := make([]metrics.Prediction, len(assigned)), make([]float64, corpus.Labels)
	for range progress.Range(s.Search) {
		err := eachFold(corpus, assigned,
			func(rest method.Corpus) (method.Scorer, error) {
				return linear.Train(rest, trial, s.solve, seed)
			},
			func(scorer method.Scorer, i int) {
				scorer.Score(corpus.Rows[i].Text, scores)
				predictions[i] = metrics.Prediction{Result: metrics.Result{Tag: strconv.Itoa(argmax(scores))}}
				for _, label := range corpus.Rows[i].Labels {
					predictions[i].Labels = append(predictions[i].Labels, strconv.Itoa(label))
				}
			})
		if err != nil {
			return err
		}
		if report := metrics.Score(predictions); report.MacroF1 > bestF1 {
			s.Options, bestF1 = trial, report.MacroF1
		}
		trial.C, trial.Alpha = logUniform(0.05, 20), logUniform(0.001, 1)
		trial.MaxNgram, trial.Balanced = 3+random.IntN(3), random.IntN(2) == 1
	}
	return nil
}
