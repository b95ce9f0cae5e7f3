package evaluate

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"isogloss/wasm/detect"
)

// Outcome is a row and the answer that it got.
type Outcome struct {
	Row
	Answer     string // a tag
	Confidence float64
	Reliable   bool
}

// IsRight reports whether the answer has the row's language.
func (o Outcome) IsRight() bool { return LanguageOf(o.Answer) == o.Language }

// IsUnd reports whether the answer is no language.
func (o Outcome) IsUnd() bool { return o.Answer == "und" }

// IsReliable is Reliable as a function.
func (o Outcome) IsReliable() bool { return o.Reliable }

// Outcomes is the outcomes of a set.
type Outcomes []Outcome

// Detect detects each row with the detector's present options.
func Detect(d *detect.Detector, rows []Row) Outcomes {
	outcomes := make(Outcomes, len(rows))
	for i, row := range rows {
		answer := d.Detect(row.Text)
		outcomes[i] = Outcome{row, d.Tag(answer.Label), answer.Confidence, answer.Reliable == 1}
	}
	return outcomes
}

// Run detects the ground's rows with its options.
func (g Ground) Run(d *detect.Detector, rows []Row) Outcomes {
	own := &detect.Detector{Profile: d.Profile, Engine: d.Engine, Choice: new(detect.Choice)}
	// The options name only labels that the profile has, so they cannot be refused.
	_ = own.Choose(g.Options(d))
	return Detect(own, g.Rows(rows))
}

// Where returns the outcomes that pass a test.
func (all Outcomes) Where(test func(Outcome) bool) Outcomes {
	return slices.DeleteFunc(slices.Clone(all), func(o Outcome) bool { return !test(o) })
}

// Share returns the percentage of outcomes that pass a test.
func (all Outcomes) Share(test func(Outcome) bool) float64 {
	return 100 * float64(len(all.Where(test))) / float64(len(all))
}

// Recalls returns the percentage of right answers in each language.
func (all Outcomes) Recalls() map[string]float64 {
	right, rows := map[string]float64{}, map[string]float64{}
	for _, outcome := range all {
		name := outcome.Language
		if rows[name]++; outcome.IsRight() {
			right[name]++
		}
	}
	for name := range rows {
		rows[name] = 100 * right[name] / rows[name]
	}
	return rows
}

// Accuracy returns the percentage of right answers, averaged over languages.
func (all Outcomes) Accuracy() float64 {
	recalls, total := all.Recalls(), 0.0
	for _, language := range slices.Sorted(maps.Keys(recalls)) {
		total += recalls[language]
	}
	return total / float64(len(recalls))
}

// Confusion is the percentage of one tag's rows that got a wrong answer.
type Confusion struct {
	Tag, Answer string
	Share       float64
}

// Confusions returns the confusions, worst first.
func (all Outcomes) Confusions() []Confusion {
	rows, counts := map[string]float64{}, map[Confusion]float64{}
	for _, outcome := range all {
		if rows[outcome.Tag]++; !outcome.IsRight() {
			counts[Confusion{Tag: outcome.Tag, Answer: outcome.Answer}]++
		}
	}
	var confusions []Confusion
	for confusion, count := range counts {
		confusion.Share = 100 * count / rows[confusion.Tag]
		confusions = append(confusions, confusion)
	}
	slices.SortFunc(confusions, func(a, b Confusion) int {
		return cmp.Or(cmp.Compare(b.Share, a.Share), cmp.Compare(a.Tag, b.Tag), cmp.Compare(a.Answer, b.Answer))
	})
	return confusions
}

// Bin sums the outcomes in a tenth of the range of confidence.
type Bin struct{ Rows, Confidence, Right float64 }

// Bins sorts the outcomes by confidence.
func (all Outcomes) Bins() (bins [10]Bin) {
	for _, outcome := range all {
		bin := &bins[min(9, int(outcome.Confidence*10))]
		bin.Rows, bin.Confidence = bin.Rows+1, bin.Confidence+outcome.Confidence
		if outcome.IsRight() {
			bin.Right++
		}
	}
	return bins
}

// CalibrationError returns the expected calibration error over ten bins.
func (all Outcomes) CalibrationError() (total float64) {
	for _, bin := range all.Bins() {
		total += math.Abs(bin.Confidence - bin.Right)
	}
	return total / float64(len(all))
}

// varieties are UDHR's codes for forms of a language that has a label.
var varieties = []string{"fat", "zgh", "cnr", "fuf", "rmn"}

// Unknown returns the rows in languages that a detector has no label for.
func Unknown(d *detect.Detector, rows []Row) []Row {
	known := slices.Clone(varieties)
	for _, tag := range d.Tags() {
		known = append(known, LanguageOf(tag))
	}
	return slices.DeleteFunc(slices.Clone(rows), func(row Row) bool {
		isQuechua := row.Language[0] == 'q'
		return isQuechua || slices.Contains(known, row.Language)
	})
}
