package lab

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"isogloss/wasm/bounds"
	"isogloss/wasm/lab/method"
	"isogloss/wasm/metrics"
	"isogloss/wasm/progress"
)

const maxFolds = 100

// tooFewRows is the error for a label that cannot have a row in every fold.
type tooFewRows struct{ label, rows, folds int }

func (e tooFewRows) Error() string {
	return fmt.Sprintf("label %d has %d rows for %d folds", e.label, e.rows, e.folds)
}

// stratify assigns each label's rows to the folds in a random order, and returns each row's fold.
// Rows with the same text, but for case and spaces, share a fold, or they would be tested on themselves.
func stratify(corpus method.Corpus, folds int, seed uint64) ([]int, error) {
	originals, firstWith := make([]int, len(corpus.Rows)), map[string]int{}
	distinct, byLabel := make([]int, corpus.Labels), make([][]int, corpus.Labels)
	counted := map[[2]int]bool{} // by original row and label
	for i, row := range corpus.Rows {
		progress.Tick(len(row.Text))
		key := strings.ToLower(strings.Join(strings.Fields(row.Text), " "))
		if _, seen := firstWith[key]; !seen {
			firstWith[key], byLabel[row.Labels[0]] = i, append(byLabel[row.Labels[0]], i)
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
	for _, rows := range byLabel {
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
	corpus method.Corpus, assigned []int,
	train func(method.Corpus) (method.Scorer, error), test func(scorer method.Scorer, row int),
) error {
	folds := slices.Max(assigned) + 1
	for fold := range progress.Range(folds) {
		rest := method.Corpus{Labels: corpus.Labels}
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
		scorer, err := train(rest)
		if err != nil {
			return err
		}
		progress.Stage("testing")
		for i := range corpus.Rows {
			if assigned[i] == fold {
				progress.Pause()
				test(scorer, i)
			}
		}
	}
	return nil
}

// CrossValidate answers each sample with a model that was trained without it, and scores all the answers together.
func CrossValidate(samples []Sample, options Options, folds int) (*metrics.Report, error) {
	_, settings, err := options.resolve()
	if err != nil {
		return nil, err
	}
	if err := bounds.Within("folds", folds, 2, maxFolds); err != nil {
		return nil, err
	}
	if len(samples) == 0 {
		return nil, bounds.Errorf("there are no samples")
	}
	t, err := prepare(samples, settings)
	if err != nil {
		return nil, err
	}
	assigned, err := stratify(t.corpus, folds, options.Seed)
	if err != nil {
		return nil, nameLabel(err, t.labels)
	}
	predictions, detector := make([]metrics.Prediction, len(samples)), newDetector(t.labels, t.scripts, nil)
	err = eachFold(t.corpus, assigned,
		func(rest method.Corpus) (method.Scorer, error) {
			// Fresh settings, so that one fold's search does not change the next.
			_, settings, _ := options.resolve()
			return settings.train(rest, options.Seed)
		},
		func(scorer method.Scorer, row int) {
			detector.scorer = scorer
			predictions[row] = detector.predict(t.corpus.Rows[row], t.labels)
		})
	if err != nil {
		return nil, nameLabel(err, t.labels)
	}
	return metrics.Score(predictions), nil
}
