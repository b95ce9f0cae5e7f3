package lab

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"isogloss/wasm/method"
	"isogloss/wasm/method/linear"
)

const (
	maxFolds    = 100
	maxSearch   = 100
	searchFolds = 5
)

// tooFewRows is the error for a label that cannot have a row in every fold.
type tooFewRows struct{ label, rows, folds int }

func (e tooFewRows) Error() string {
	return fmt.Sprintf("label %d has %d rows for %d folds", e.label, e.rows, e.folds)
}

// stratify deals each label's rows out to the folds in a random order, and returns each row's fold.
// Rows with the same text, but for case and spaces, share a fold, or they would be tested on themselves.
func stratify(corpus method.Corpus, folds int, seed uint64, meter method.Meter) ([]int, error) {
	originals, firstWith := make([]int, len(corpus.Rows)), map[string]int{}
	distinct, dealt := make([]int, corpus.Labels), make([][]int, corpus.Labels)
	counted := map[[2]int]bool{} // by original row and label
	for i, row := range corpus.Rows {
		meter.At(i, len(corpus.Rows))
		key := strings.ToLower(strings.Join(strings.Fields(row.Text), " "))
		if _, seen := firstWith[key]; !seen {
			firstWith[key], dealt[row.Labels[0]] = i, append(dealt[row.Labels[0]], i)
		}
		originals[i] = firstWith[key]
		for _, label := range row.Labels {
			if pair := [2]int{originals[i], label}; !counted[pair] {
				counted[pair] = true
				distinct[label]++
			}
		}
	}
	if label := slices.IndexFunc(distinct, func(rows int) bool { return rows < folds }); label >= 0 {
		return nil, tooFewRows{label, distinct[label], folds}
	}
	random, assigned, next := rand.New(rand.NewPCG(seed, 0)), make([]int, len(corpus.Rows)), 0
	for _, rows := range dealt {
		random.Shuffle(len(rows), func(a, b int) { rows[a], rows[b] = rows[b], rows[a] })
		for _, row := range rows {
			assigned[row], next = next%folds, next+1
		}
	}
	for i, original := range originals {
		assigned[i] = assigned[original]
	}
	return assigned, nil
}

// eachFold trains on all folds but one, and passes the scorer to test with each row of that one.
func eachFold(
	corpus method.Corpus, assigned []int, meter method.Meter,
	train func(method.Corpus, method.Meter) (method.Scorer, error), test func(scorer method.Scorer, row int),
) error {
	folds := slices.Max(assigned) + 1
	for fold := range folds {
		meter, rest := meter.Nth(fold, folds), method.Corpus{Labels: corpus.Labels}
		present := make([]bool, corpus.Labels)
		for i, row := range corpus.Rows {
			if assigned[i] != fold {
				rest.Rows = append(rest.Rows, row)
				for _, label := range row.Labels {
					present[label] = true
				}
			}
		}
		// Only a label that always shares its texts with another can have them all in one fold.
		if label := slices.Index(present, false); label >= 0 {
			return tooFewRows{label, 0, folds}
		}
		scorer, err := train(rest, meter.Part(0, 0.9))
		if err != nil {
			return err
		}
		for i := range corpus.Rows {
			if assigned[i] == fold {
				meter.Stage("testing", 0.9, 1).At(i, len(corpus.Rows))
				test(scorer, i)
			}
		}
	}
	return nil
}

// CrossValidate answers each sample with a model that was trained without it, and judges all the answers together.
func CrossValidate(samples []Sample, options Options, folds int, meter method.Meter) (*Report, error) {
	_, settings, err := options.resolve()
	if err != nil {
		return nil, err
	}
	if err := method.Within("folds", folds, 2, maxFolds); err != nil {
		return nil, err
	}
	if len(samples) == 0 {
		return nil, method.OutOfRange("there are no samples")
	}
	t, err := prepare(samples, settings, meter.Stage("checking the samples", 0, 0.01))
	if err != nil {
		return nil, err
	}
	assigned, err := stratify(t.corpus, folds, options.Seed, meter.Stage("checking the samples", 0.01, 0.02))
	if err != nil {
		return nil, nameLabel(err, t.labels)
	}
	answers, detector := make([]method.Result, len(samples)), newDetector(t.labels, t.scripts, nil)
	err = eachFold(t.corpus, assigned, meter.Part(0.02, 0.99),
		func(rest method.Corpus, meter method.Meter) (method.Scorer, error) {
			// Fresh settings, lest what one fold's search chose reach the next.
			_, settings, _ := options.resolve()
			return settings.train(rest, options.Seed, meter)
		},
		func(scorer method.Scorer, row int) {
			detector.scorer = scorer
			answers[row] = detector.Detect(samples[row].Text)
		})
	if err != nil {
		return nil, nameLabel(err, t.labels)
	}
	return Judge(respell(t.corpus.Rows, t.labels, meter), answers, meter.Stage("testing", 0.99, 1)), nil
}

// search keeps the best of s.Search settings by cross-validated macro F1. The first is the one given.
func (s *linearSettings) search(corpus method.Corpus, seed uint64, meter method.Meter) error {
	assigned, err := stratify(corpus, searchFolds, seed, meter.Stage("checking the samples", 0, 0))
	if err != nil {
		return err
	}
	random, trial, bestF1 := rand.New(rand.NewPCG(seed, 1)), s.Options, -1.0
	logUniform := func(low, high float64) float64 {
		return math.Round(1e4*low*math.Pow(high/low, random.Float64())) / 1e4
	}
	golds, guesses, scores := make([]int, len(assigned)), make([]int, len(assigned)), make([]float64, corpus.Labels)
	for n := range s.Search {
		err := eachFold(corpus, assigned, meter.Nth(n, s.Search),
			func(rest method.Corpus, meter method.Meter) (method.Scorer, error) {
				return linear.Train(rest, trial, s.solve, seed, meter)
			},
			func(scorer method.Scorer, i int) {
				scorer.Score(corpus.Rows[i].Text, scores)
				guesses[i], golds[i] = argmax(scores), corpus.Rows[i].Labels[0]
				if slices.Contains(corpus.Rows[i].Labels, guesses[i]) {
					golds[i] = guesses[i]
				}
			})
		if err != nil {
			return err
		}
		report := Report{Labels: make([]LabelScore, corpus.Labels)}
		if report.tally(golds, guesses); report.MacroF1 > bestF1 {
			s.Options, bestF1 = trial, report.MacroF1
		}
		trial.C, trial.Alpha = logUniform(0.05, 20), logUniform(0.001, 1)
		trial.MaxNgram, trial.Balanced = 3+random.IntN(3), random.IntN(2) == 1
	}
	return nil
}
