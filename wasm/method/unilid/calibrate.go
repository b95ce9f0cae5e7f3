package unilid

import (
	"math"
	"slices"

	"isogloss/wasm/method"
)

// The constants of the authors' calibration.
const (
	leastUnseenCost = 21 * costsPerNat
	// A label with fewer than scarceRows is doubted on up to doubtedShare of its own rows.
	scarceRows   = 18_000
	doubtedShare = 0.05
	// It then gives way to a label with ampleRows that is among the first rivalRanks, and within maxGap.
	ampleRows  = 100_000
	rivalRanks = 5
	maxGap     = 21
)

// A standing is what calibration knows of a label.
type standing struct {
	ample     bool
	leastLead float64 // below which its win is doubted
}

// calibrate gives a standing to the model's last labels, from their texts.
func (m *Model) calibrate(texts [][]string, meter method.Meter) {
	scores, first := make([]float64, len(m.labels)), len(m.labels)-len(texts)
	for n, own := range texts {
		s := standing{ample: len(own) >= ampleRows}
		if len(own) < scarceRows {
			var leads []float64 // on the rows that it wins
			for i, text := range own {
				meter.Nth(n, len(texts)).At(i, len(own))
				m.likelihoods(text, scores)
				if best := ranks(scores, 2); best[0] == first+n {
					leads = append(leads, scores[best[0]]-scores[best[1]])
				}
			}
			s.leastLead = quantile(leads, doubtedShare*(1-float64(len(own))/scarceRows))
		}
		m.standings = append(m.standings, s)
	}
}

func ranks(scores []float64, top int) []int {
	return method.Greatest(len(scores), top, func(label int) float64 { return scores[label] })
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

// overrule swaps the scores of a doubted winner and of the rival that it gives way to.
func overrule(scores []float64, standings []standing) {
	best := ranks(scores, rivalRanks)
	winner := best[0]
	if scores[winner]-scores[best[1]] >= standings[winner].leastLead {
		return
	}
	for _, rival := range best[1:] {
		if standings[rival].ample && scores[winner]-scores[rival] <= maxGap {
			// The rival must win a tie too.
			scores[winner], scores[rival] = scores[rival], math.Nextafter(scores[winner], 0)
			return
		}
	}
}
