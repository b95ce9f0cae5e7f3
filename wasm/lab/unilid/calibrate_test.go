package unilid

import (
	"slices"
	"testing"

	"isogloss/wasm/lab/method"
	. "isogloss/wasm/lab/methodtest"
)

func TestOverrule(t *testing.T) {
	scarce, isLarge := labelCalibration{minLead: 3}, labelCalibration{isLarge: true}
	calibrations := []labelCalibration{scarce, scarce, scarce, scarce, scarce, isLarge, isLarge}
	for name, c := range map[string]struct {
		scores []float64
		want   int
	}{
		"a safe lead":                  {[]float64{-1, -50, -50, -50, -50, -4, -50}, 0},
		"the best isLarge alternative": {[]float64{-1, -2, -50, -50, -50, -9, -8}, 6},
		"a tie":                        {[]float64{-1, -50, -50, -50, -50, -1, -50}, 5},
		"a alternative too far behind": {[]float64{-1, -2, -50, -50, -50, -23, -50}, 0},
		"a alternative in sixth place": {[]float64{-1, -2, -2, -2, -2, -3, -50}, 0},
		"an isLarge winner, barely":    {[]float64{-50, -50, -50, -50, -50, -1, -1.5}, 5},
	} {
		if applyCalibration(c.scores, calibrations); ranks(c.scores, 1)[0] != c.want {
			t.Errorf("%s: got %v", name, c.scores)
		}
	}
}

func TestCalibrationDoubtsTheWeakestWinsOfAScarceLabel(t *testing.T) {
	const rows = 180
	corpus := Corpus(2, rows)
	corpus.Rows = append(corpus.Rows, slices.Repeat([]method.Row{{Text: "a", Labels: []int{1}}}, largeLabelRows-rows)...)
	options := Defaults()
	options.Calibrate = true
	m := reloaded(Must(Train(corpus, options)))
	if least := slices.Min(m.shared); logProbability(int(least)) != -21 {
		t.Errorf("an unseen token costs %d", least)
	}
	scores := make([]float64, 2)
	var leads []float64
	for _, row := range corpus.Rows[:rows] {
		m.likelihoods(row.Text, scores)
		leads = append(leads, scores[0]-scores[1])
	}
	slices.Sort(leads)
	// The percentile is 5 (1 - 180 / 18,000) = 4.95, which of 180 leads lies at 8.8605.
	Near(t, "the least lead", m.calibrations[0].minLead, leads[8]+0.8605*(leads[9]-leads[8]), 1e-9)
	if m.calibrations[0].isLarge || m.calibrations[1] != (labelCalibration{isLarge: true}) {
		t.Errorf("got %v", m.calibrations)
	}
	word := Sentence(0, 0, 1)
	m.likelihoods(word, scores)
	before := slices.Clone(scores)
	if m.Score(word, scores); before[0] <= before[1] || scores[0] >= scores[1] {
		t.Errorf("%q went from %v to %v", word, before, scores)
	}
	grown := Must(m.Extend(Corpus(1, 3))).(*Model)
	if len(grown.calibrations) != 3 || !slices.Equal(grown.calibrations[:2], m.calibrations) {
		t.Errorf("got %v", grown.calibrations)
	}
}
