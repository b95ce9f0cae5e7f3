package unilid

import (
	"math"
	"slices"

	"isogloss/wasm/lab/method"
	"isogloss/wasm/progress"
)

// The constants of the authors' calibration.
const (
	minUnseenCost = 21 * costsPerNat
	// A label with fewer than smallLabelRows is doubted on up to rejectedShare of its own rows.
	smallLabelRows = 18_000
	rejectedShare  = 0.05
	// It then gives way to a label with largeLabelRows that is among the first alternatives, and within maxGap.
	largeLabelRows = 100_000
	alternatives   = 5
	maxGap         = 21
)

// A labelCalibration is what calibration knows of a label.
type labelCalibration struct {
	isLarge bool
	minLead float64 // below which its win is doubted
}

// calibrate gives a labelCalibration to the model's last labels, from their texts.
func (m *Model) calibrate(texts [][]string) {
	scores, first := make([]float64, len(m.labels)), len(m.labels)-len(texts)
	for n, own := range texts {
		s := labelCalibration{isLarge: len(own) >= largeLabelRows}
		if len(own) < smallLabelRows {
			var leads []float64 // on the rows that it wins
			for _, text := range own {
				progress.Pause()
				m.likelihoods(text, scores)
				if best := ranks(scores, 2); best[0] == first+n {
					leads = append(leads, scores[best[0]]-scores[best[1]])
				}
			}
			s.minLead = quantile(leads, rejectedShare*(1-float64(len(own))/smallLabelRows))
		}
		m.calibrations = append(m.calibrations, s)
	}
}

func ranks(scores []float64, top int) []int {
	return method.TopIndexes(len(scores), top, func(label int) float64 { return scores[label] })
}

// quantile interpolates between the two nearest values. It sorts them, and gives 0 for none.
func quantile(values []float64, share float64) float64 {
	if len(values) == 0 {
		return 0
	}
	slices.Sort(values)
	below, part := math.Modf(share * float64(len(values)-1))
	low, high := values[int(below)], values[min(int(below)+1, len(values)-1)]
	return low + float64(part*(high-low)) // the conversion forbids fusing, which only some processors do
}

// applyCalibration swaps the scores of a doubted winner and of the alternative that it gives way to.
func applyCalibration(scores []float64, calibrations []labelCalibration) {
	best := ranks(scores, alternatives)
	winner := best[0]
	if scores[winner]-scores[best[1]] >= calibrations[winner].minLead {
		return
	}
	for _, alternative := range best[1:] {
		if calibrations[alternative].isLarge && scores[winner]-scores[alternative] <= maxGap {
			// The alternative must win a tie too.
			scores[winner], scores[alternative] = scores[alternative], math.Nextafter(scores[winner], 0)
			return
		}
	}
}
