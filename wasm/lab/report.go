package lab

import (
	"slices"

	"isogloss/wasm/method"
)

// A Report judges answers against samples. Shares run from 0 to 1.
//
// An answer among a sample's labels is right, and becomes its gold label. Otherwise the first label is gold.
type Report struct {
	Accuracy float64 `json:"accuracy"`
	// MacroF1 and FalsePositiveRate are means over the labels that have support.
	MacroF1           float64      `json:"macroF1"`
	FalsePositiveRate float64      `json:"falsePositiveRate"`
	Labels            []LabelScore `json:"labels"`
	// Confusion counts samples by gold label, then by answer, both in the order of Labels.
	Confusion [][]int   `json:"confusion"`
	Errors    []Mistake `json:"errors"`
}

// A LabelScore judges one label.
type LabelScore struct {
	Label             string  `json:"label"`
	Support           int     `json:"support"`
	Precision         float64 `json:"precision"`
	Recall            float64 `json:"recall"`
	F1                float64 `json:"f1"`
	FalsePositiveRate float64 `json:"falsePositiveRate"`
}

// A Mistake is a wrong answer.
type Mistake struct {
	Index      int     `json:"index"`
	Text       string  `json:"text"`
	Label      string  `json:"label"`
	Predicted  string  `json:"predicted"`
	Confidence float64 `json:"confidence"`
}

// Evaluate detects each sample and judges the answers. A label that the detector lacks is always missed.
func (d *Detector) Evaluate(samples []Sample, meter method.Meter) (*Report, error) {
	if len(samples) == 0 {
		return nil, method.OutOfRange("there are no samples")
	}
	set := newLabelSet(d.labels)
	rows, err := set.number(samples, meter.Stage("checking the samples", 0, 0.02))
	if err != nil {
		return nil, err
	}
	answers := make([]method.Result, len(samples))
	for i, sample := range samples {
		meter.Stage("testing", 0.02, 0.98).At(i, len(samples))
		answers[i] = d.Detect(sample.Text)
	}
	return Judge(respell(rows, set.names, meter), answers, meter.Stage("testing", 0.98, 1)), nil
}

// Judge compares one answer a sample with its labels.
func Judge(samples []Sample, answers []method.Result, meter method.Meter) *Report {
	report, set := &Report{}, newLabelSet(nil)
	place := func(label string) int {
		if place, known := set.places[label]; known {
			return place
		}
		return set.add(label)
	}
	golds, guesses := make([]int, len(samples)), make([]int, len(samples))
	for i, sample := range samples {
		meter.Part(0, 0.5).Seldom(i, len(samples))
		gold := answers[i].Tag
		if !slices.Contains(sample.Labels, gold) {
			gold = sample.Labels[0]
			report.Errors = append(report.Errors, Mistake{i, sample.Text, gold, answers[i].Tag, answers[i].Confidence})
		}
		golds[i] = place(gold)
	}
	for i, answer := range answers {
		meter.Part(0.5, 1).Seldom(i, len(samples))
		guesses[i] = place(answer.Tag)
	}
	for _, label := range set.names {
		report.Labels = append(report.Labels, LabelScore{Label: label})
	}
	report.tally(golds, guesses)
	return report
}

// tally fills in the figures, given each sample's gold label and answer as places in r.Labels.
func (r *Report) tally(golds, guesses []int) {
	for range r.Labels {
		r.Confusion = append(r.Confusion, make([]int, len(r.Labels)))
	}
	given := make([]int, len(r.Labels))
	for i, gold := range golds {
		r.Confusion[gold][guesses[i]]++
		r.Labels[gold].Support++
		given[guesses[i]]++
	}
	allRight, supported := 0, 0.0
	for i := range r.Labels {
		label, right := &r.Labels[i], r.Confusion[i][i]
		label.Precision, label.Recall = share(right, given[i]), share(right, label.Support)
		label.F1 = share(2*right, given[i]+label.Support)
		label.FalsePositiveRate = share(given[i]-right, len(golds)-label.Support)
		if allRight += right; label.Support > 0 {
			r.MacroF1, r.FalsePositiveRate, supported = r.MacroF1+label.F1, r.FalsePositiveRate+label.FalsePositiveRate, supported+1
		}
	}
	r.Accuracy, r.MacroF1, r.FalsePositiveRate = share(allRight, len(golds)), r.MacroF1/supported, r.FalsePositiveRate/supported
}

func share(part, whole int) float64 { return float64(part) / float64(max(whole, 1)) }
