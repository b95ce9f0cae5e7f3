package evaluate

import (
	"cmp"
	"slices"

	"isogloss/scripts/model/detector"
	"isogloss/wasm/labels"
	"isogloss/wasm/metrics"
)

// Outcome is a row and the answer that it got.
type Outcome struct {
	Row
	Answer     string // a tag
	Confidence float64
	Reliable   bool
}

// IsRight reports whether the answer has the row's language or, for a row without one, is not reliable.
func (o Outcome) IsRight() bool {
	return labels.LanguageOf(o.Answer) == o.Language || o.Language == "" && !o.Reliable
}

// IsReliablyWrong reports whether an app would act on a wrong answer.
func (o Outcome) IsReliablyWrong() bool { return o.Reliable && !o.IsRight() }

// IsUnd reports whether the answer is no language.
func (o Outcome) IsUnd() bool { return o.Answer == "und" }

// IsReliable is Reliable as a function.
func (o Outcome) IsReliable() bool { return o.Reliable }

// Outcomes is the outcomes of a set.
type Outcomes []Outcome

// Detect detects each row with the detector's present options.
func Detect(d *detector.Detector, rows []Row) Outcomes {
	outcomes := make(Outcomes, len(rows))
	for i, row := range rows {
		answer := d.Detect(row.Text)
		outcomes[i] = Outcome{row, d.Tag(answer.Label), answer.Confidence, answer.Reliable == 1}
	}
	return outcomes
}

// Run detects the ground's rows with its options.
func (g Ground) Run(d *detector.Detector, rows []Row) Outcomes {
	return Detect(d.With(g.Options(d)), g.Rows(rows))
}

// Where returns the outcomes that pass a test.
func (all Outcomes) Where(test func(Outcome) bool) Outcomes {
	return slices.DeleteFunc(slices.Clone(all), func(o Outcome) bool { return !test(o) })
}

// Share returns the percentage of outcomes that pass a test.
func (all Outcomes) Share(test func(Outcome) bool) float64 {
	return 100 * float64(len(all.Where(test))) / float64(len(all))
}

// Predictions returns the outcomes by language, as package metrics takes them.
func (all Outcomes) Predictions() (predictions []metrics.Prediction) {
	for _, o := range all {
		predictions = append(predictions, metrics.Prediction{Labels: []string{o.Language}, Result: metrics.Result{Tag: labels.LanguageOf(o.Answer), Confidence: o.Confidence}})
	}
	return predictions
}

// MacroRecall is what the docs call accuracy: the percentage of right answers, averaged over languages.
func (all Outcomes) MacroRecall() float64 { return 100 * metrics.Score(all.Predictions()).MacroRecall }

// Confusion is the percentage of one language's rows that got a wrong answer.
type Confusion struct {
	Language, Answer string
	Share            float64
}

// Confusions returns the confusions, worst first.
func (all Outcomes) Confusions() (confusions []Confusion) {
	report := metrics.Score(all.Predictions())
	for i, gold := range report.Labels {
		for j, count := range report.Confusion[i] {
			if i != j && count > 0 {
				confusions = append(confusions, Confusion{gold.Label, report.Labels[j].Label, 100 * float64(count) / float64(gold.Support)})
			}
		}
	}
	slices.SortStableFunc(confusions, func(a, b Confusion) int { return cmp.Compare(b.Share, a.Share) })
	return confusions
}

// varieties are UDHR's codes for forms of a language that has a label.
var varieties = []string{"fat", "zgh", "cnr", "fuf", "rmn"}

// Unknown returns the rows in languages that a detector has no label for.
func Unknown(d *detector.Detector, rows []Row) []Row {
	known := slices.Clone(varieties)
	for _, tag := range d.Tags() {
		known = append(known, labels.LanguageOf(tag))
	}
	return slices.DeleteFunc(slices.Clone(rows), func(row Row) bool {
		isQuechua := row.Language[0] == 'q'
		return isQuechua || slices.Contains(known, row.Language)
	})
}
