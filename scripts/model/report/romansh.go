package report

import (
	"slices"

	"isogloss/wasm/corpus"
	"isogloss/wasm/evaluate"
	"isogloss/wasm/lab"
	"isogloss/wasm/method"
)

// Romansh measures a model of the Romansh varieties. The tuning half leaves the test files out.
func Romansh(m Model, folder corpus.Folder, sets evaluate.Sets, half evaluate.Half) (string, error) {
	t, files := newTable("Measure", "Result"), []string{"dev"}
	if half != evaluate.Tuning {
		files = []string{"test-in-domain", "test-out-of-domain"}
	}
	for _, file := range files {
		rows, err := folder.Rows("papers/romansh/" + file + ".tsv.gz")
		if err != nil {
			return "", err
		}
		t.row("Macro F1, `"+file+"`", percent(macroF1(m, rows)))
	}
	outcomes := m.on(sets)(evaluate.Everything, evaluate.Sentences)
	isNeighbour := func(o evaluate.Outcome) bool { return slices.Contains([]string{"de", "it", "fr"}, o.Language) }
	t.row("German, Italian and French sentences answered `und`", percent(outcomes.Where(isNeighbour).Share(evaluate.Outcome.IsUnd)))
	t.row("Lingua's other sentences answered `und`",
		percent(outcomes.Where(func(o evaluate.Outcome) bool { return !isNeighbour(o) }).Share(evaluate.Outcome.IsUnd)))
	return t.String(), nil
}

func macroF1(m Model, rows []corpus.Row) float64 {
	samples, answers := make([]lab.Sample, len(rows)), make([]method.Result, len(rows))
	for i, row := range rows {
		samples[i], answers[i].Tag = lab.Sample{Labels: []string{row.Label}, Text: row.Text}, m.Tag(m.Detect(row.Text).Label)
	}
	return 100 * lab.Judge(samples, answers, method.Meter{}).MacroF1
}
