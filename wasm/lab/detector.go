package lab

import (
	"math"

	"isogloss/wasm/bounds"
	"isogloss/wasm/lab/method"
	"isogloss/wasm/metrics"
	"isogloss/wasm/progress"
)

// Undetermined is the tag for text in which a model finds nothing to go by.
const Undetermined = "und"

// A Detector puts names and confidences on a scorer. It serves one goroutine at a time.
type Detector struct {
	labels  []string
	scripts scripts
	scorer  method.Scorer
	scores  []float64
}

func newDetector(labels []string, scripts scripts, scorer method.Scorer) Detector {
	return Detector{labels, scripts, scorer, make([]float64, len(labels))}
}

// Labels returns the labels, in the order of their first samples. The caller must not change them.
func (d *Detector) Labels() []string { return d.labels }

// Best returns the number of the likeliest label and the confidence in it, or -1 and 0 for Undetermined.
func (d *Detector) Best(text string) (label int, confidence float64) {
	if !d.scripts.has(text) || !d.scorer.Score(text, d.scores) {
		return -1, 0
	}
	label = argmax(d.scores)
	return label, rounded(1 / d.odds(label))
}

func argmax(scores []float64) (best int) {
	top := scores[0]
	for i, score := range scores {
		if score > top {
			best, top = i, score
		}
	}
	return best
}

// odds returns the denominator of the softmax, less terms too small to show.
func (d *Detector) odds(best int) (sum float64) {
	top := d.scores[best]
	for _, score := range d.scores {
		if score > top-30 {
			sum += math.Exp(score - top)
		}
	}
	return sum
}

// rounded drops the last digits of a confidence, where exp differs between processors.
func rounded(confidence float64) float64 { return math.Floor(confidence*1e9+0.5) / 1e9 }

// Detect returns the likeliest label.
func (d *Detector) Detect(text string) metrics.Result {
	if label, confidence := d.Best(text); label >= 0 {
		return metrics.Result{Tag: d.labels[label], Confidence: confidence}
	}
	return metrics.Result{Tag: Undetermined}
}

// Rank returns the top labels, best first.
func (d *Detector) Rank(text string, top int) []metrics.Result {
	_, results := d.rank(text, top)
	return results
}

func (d *Detector) rank(text string, top int) (labels []int, results []metrics.Result) {
	best, _ := d.Best(text)
	if best < 0 {
		return nil, []metrics.Result{{Tag: Undetermined}}
	}
	odds := d.odds(best)
	labels = method.TopIndexes(len(d.scores), top, func(label int) float64 { return d.scores[label] })
	for _, label := range labels {
		results = append(results, metrics.Result{Tag: d.labels[label], Confidence: rounded(math.Exp(d.scores[label]-d.scores[best]) / odds)})
	}
	return labels, results
}

// Evaluate detects each sample and scores the answers. A label that the detector lacks is always missed.
func (d *Detector) Evaluate(samples []Sample) (*metrics.Report, error) {
	if len(samples) == 0 {
		return nil, bounds.Errorf("there are no samples")
	}
	set := newLabelSet(d.labels)
	rows, err := set.number(samples)
	if err != nil {
		return nil, err
	}
	progress.Stage("testing")
	predictions := make([]metrics.Prediction, len(rows))
	for i, row := range progress.Each(rows) {
		progress.Uninterrupted(func() { predictions[i] = d.predict(row, set.names) })
	}
	return metrics.Score(predictions), nil
}

// predict detects a row, whose labels index names.
func (d *Detector) predict(row method.Row, names []string) metrics.Prediction {
	prediction := metrics.Prediction{Text: row.Text, Result: d.Detect(row.Text)}
	for _, label := range row.Labels {
		prediction.Labels = append(prediction.Labels, names[label])
	}
	return prediction
}
