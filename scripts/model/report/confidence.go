package report

import (
	"fmt"
	"slices"
	"strings"

	"isogloss/scripts/model/evaluate"
	"isogloss/scripts/model/figures"
	"isogloss/wasm/metrics"
)

// shortSets are those that confidence is measured on.
var shortSets = slices.Concat(evaluate.Lingua, []string{evaluate.Chat})

func confidenceTable(models []Model, sets evaluate.Sets) *figures.Table {
	t := newModelTable("confidence", "Words / pairs / sentences / chat", models)
	for _, ground := range []evaluate.Ground{evaluate.Confidence, evaluate.Everything} {
		bySet := func(name string, figure func(evaluate.Outcomes) string) {
			t.measure(name+", "+ground.Name, func(m Model) string {
				return each(shortSets, func(set string) string { return figure(ground.Run(m.Detector, sets[set])) })
			})
		}
		bySet("Calibration error", func(o evaluate.Outcomes) string {
			return fmt.Sprintf("%.3f", metrics.CalibrationError(o.Predictions()))
		})
		bySet("`reliable`", func(o evaluate.Outcomes) string { return percent(o.Share(evaluate.Outcome.IsReliable)) })
		bySet("Right when `reliable`", func(o evaluate.Outcomes) string {
			return percent(o.Where(evaluate.Outcome.IsReliable).Share(evaluate.Outcome.IsRight))
		})
	}
	t.measure("Keyboard mashing answered `und`", func(m Model) string {
		return percent(evaluate.Everything.Run(m.Detector, sets[evaluate.NotLanguage]).Share(evaluate.Outcome.IsUnd))
	})
	t.measure("Real single words answered `und`", func(m Model) string {
		return percent(evaluate.Confidence.Run(m.Detector, sets[evaluate.Words]).Share(evaluate.Outcome.IsUnd))
	})
	t.measure("UDHR rows in languages with no label that are `reliable`", func(m Model) string {
		return percent(evaluate.Detect(m.Detector, evaluate.Unknown(m.Detector, sets[evaluate.UDHR])).Share(evaluate.Outcome.IsReliable))
	})
	t.measure("English single words that are right", func(m Model) string {
		return percent(evaluate.Ground{Languages: []string{"en"}}.Run(m.Detector, sets[evaluate.Words]).MacroRecall())
	})
	return t.Table
}

// calibrationTable has the mean confidence and the share that is right, in each bin that has enough rows.
func calibrationTable(m Model, sets evaluate.Sets) *figures.Table {
	const minRows = 20
	t := figures.New("calibration", strings.Fields("Set 0.0 0.1 0.2 0.3 0.4 0.5 0.6 0.7 0.8 0.9")...)
	for _, set := range shortSets {
		bins := metrics.Bins(evaluate.Confidence.Run(m.Detector, sets[set]).Predictions())
		t.Add(append([]string{set}, mapped(bins[:], func(bin metrics.Bin) string {
			if bin.Count < minRows {
				return ""
			}
			return fmt.Sprintf("%.3f %.3f", bin.Confidence/bin.Count, bin.Right/bin.Count)
		})...)...)
	}
	return t
}
