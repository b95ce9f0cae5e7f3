package report

import (
	"fmt"
	"slices"

	"isogloss/wasm/evaluate"
)

var (
	linguaGrounds = []evaluate.Ground{evaluate.OutOfBox, evaluate.ELDGround, evaluate.LinguaGround}
	// shortSets are those that confidence is measured on.
	shortSets = slices.Concat(evaluate.Lingua, []string{evaluate.Chat})
)

func accuracyColumns(first ...string) *table {
	return newTable(append(first, "Common 54, out of the box", "ELD's ground", "Lingua's ground", "chat, all", "FLORES, all")...)
}

// accuracyCells fills the columns of accuracyColumns. A ground without outcomes stays empty.
func accuracyCells(answers answerer) (cells []string) {
	for _, ground := range linguaGrounds {
		cell := each(evaluate.Lingua, func(set string) string { return percent(answers(ground, set).Accuracy()) })
		if cell == " /  / " {
			cell = ""
		}
		cells = append(cells, cell)
	}
	return append(cells,
		percent(answers(evaluate.Everything, evaluate.Chat).Accuracy()),
		percent(answers(evaluate.Everything, evaluate.Flores).Accuracy()))
}

func confidenceTable(models []Model, sets evaluate.Sets) string {
	t := newModelTable("Words / pairs / sentences / chat", models)
	for _, ground := range []evaluate.Ground{evaluate.Confidence, evaluate.Everything} {
		bySet := func(name string, figure func(evaluate.Outcomes) string) {
			t.measure(name+", "+ground.Name, func(m Model) string {
				return each(shortSets, func(set string) string { return figure(m.on(sets)(ground, set)) })
			})
		}
		bySet("Calibration error", func(o evaluate.Outcomes) string { return fmt.Sprintf("%.3f", o.CalibrationError()) })
		bySet("`reliable`", func(o evaluate.Outcomes) string { return percent(o.Share(evaluate.Outcome.IsReliable)) })
		bySet("Right when `reliable`", func(o evaluate.Outcomes) string {
			return percent(o.Where(evaluate.Outcome.IsReliable).Share(evaluate.Outcome.IsRight))
		})
	}
	t.measure("Keyboard mashing answered `und`", func(m Model) string {
		return percent(m.on(sets)(evaluate.Everything, evaluate.NotLanguage).Share(evaluate.Outcome.IsUnd))
	})
	t.measure("Real single words answered `und`", func(m Model) string {
		return percent(m.on(sets)(evaluate.Confidence, evaluate.Words).Share(evaluate.Outcome.IsUnd))
	})
	t.measure("UDHR rows in languages with no label that are `reliable`", func(m Model) string {
		return percent(evaluate.Detect(m.Detector, evaluate.Unknown(m.Detector, sets[evaluate.UDHR])).Share(evaluate.Outcome.IsReliable))
	})
	t.measure("English single words that are right", func(m Model) string {
		return percent(m.on(sets)(evaluate.Ground{Languages: []string{"en"}}, evaluate.Words).Accuracy())
	})
	return t.String()
}
