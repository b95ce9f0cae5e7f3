// Package metrics scores answers against labels, for the lab and for profiles alike. Shares run from 0 to 1.
package metrics

import (
	"slices"

	"isogloss/wasm/progress"
)

// A Result is a label and the confidence in it.
type Result struct {
	Tag        string  `json:"tag"`
	Confidence float64 `json:"confidence"`
}

// A Prediction is a text, the labels that fit it, and the answer that it got.
type Prediction struct {
	Text   string
	Labels []string
	Result
}

// IsRight reports whether the answer is among the labels.
func (p Prediction) IsRight() bool { return slices.Contains(p.Labels, p.Tag) }

// A Report scores predictions. A right answer becomes its text's gold label. Otherwise the first label is gold.
type Report struct {
	// Accuracy is the share of all answers that are right.
	Accuracy float64 `json:"accuracy"`
	// MacroRecall, MacroF1 and FalsePositiveRate are means over the labels that have support.
	MacroRecall       float64      `json:"-"`
	MacroF1           float64      `json:"macroF1"`
	FalsePositiveRate float64      `json:"falsePositiveRate"`
	Labels            []LabelScore `json:"labels"`
	// Confusion counts samples by gold label, then by answer, both in the order of Labels.
	Confusion [][]int   `json:"confusion"`
	Errors    []Mistake `json:"errors"`
}

// A LabelScore scores one label.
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

// Score returns the report on predictions.
func Score(predictions []Prediction) *Report {
	r, places := &Report{}, map[string]int{}
	place := func(label string) int {
		progress.Tick(1)
		if _, known := places[label]; !known {
			places[label], r.Labels = len(r.Labels), append(r.Labels, LabelScore{Label: label})
		}
		return places[label]
	}
	golds, answers := make([]int, len(predictions)), make([]int, len(predictions))
	for i, p := range predictions {
		gold := p.Tag
		if !p.IsRight() {
			gold = p.Labels[0]
			r.Errors = append(r.Errors, Mistake{i, p.Text, gold, p.Tag, p.Confidence})
		}
		golds[i] = place(gold)
	}
	for i, p := range predictions {
		answers[i] = place(p.Tag)
	}
	r.tally(golds, answers)
	return r
}

// Label returns the scores of a label, which are zero if nothing had it or was given it.
func (r *Report) Label(name string) LabelScore {
	if at := slices.IndexFunc(r.Labels, func(score LabelScore) bool { return score.Label == name }); at >= 0 {
		return r.Labels[at]
	}
	return LabelScore{Label: name}
}

// tally fills in the figures, given each sample's gold label and answer as places in r.Labels.
func (r *Report) tally(golds, answers []int) {
	for range r.Labels {
		r.Confusion = append(r.Confusion, make([]int, len(r.Labels)))
	}
	given := make([]int, len(r.Labels))
	for i, gold := range golds {
		r.Confusion[gold][answers[i]]++
		r.Labels[gold].Support++
		given[answers[i]]++
	}
	allRight, supported := 0, 0.0
	for i := range r.Labels {
		label, right := &r.Labels[i], r.Confusion[i][i]
		label.Precision, label.Recall = share(right, given[i]), share(right, label.Support)
		label.F1 = share(2*right, given[i]+label.Support)
		label.FalsePositiveRate = share(given[i]-right, len(golds)-label.Support)
		allRight += right
		if label.Support > 0 {
			r.MacroRecall += label.Recall
			r.MacroF1 += label.F1
			r.FalsePositiveRate += label.FalsePositiveRate
			supported++
		}
	}
	r.Accuracy = share(allRight, len(golds))
	r.MacroRecall, r.MacroF1, r.FalsePositiveRate = r.MacroRecall/supported, r.MacroF1/supported, r.FalsePositiveRate/supported
}

func share(part, whole int) float64 { return float64(part) / float64(max(whole, 1)) }
