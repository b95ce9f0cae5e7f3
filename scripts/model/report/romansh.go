package report

import (
	"slices"

	"isogloss/scripts/model/corpus"
	"isogloss/scripts/model/evaluate"
	"isogloss/scripts/model/figures"
	"isogloss/scripts/must"
	"isogloss/wasm/metrics"
)

// romanshTable measures a model of the Romansh varieties. The tuning half leaves the test files out.
func romanshTable(m Model, folder corpus.Folder, sets evaluate.Sets, half evaluate.Half) *figures.Table {
	t, files := figures.New("romansh", "Measure", "Result"), []string{"dev"}
	if half != evaluate.Tuning {
		files = []string{"test-in-domain", "test-out-of-domain"}
	}
	for _, file := range files {
		rows := must.Get(folder.Rows("papers/romansh/" + file + ".tsv.gz"))
		t.Add("Macro F1, `"+file+"`", percent(macroF1(m, rows)))
	}
	outcomes := evaluate.Everything.Run(m.Detector, sets[evaluate.Sentences])
	isNeighbour := func(o evaluate.Outcome) bool { return slices.Contains([]string{"de", "it", "fr"}, o.Language) }
	t.Add("German, Italian and French sentences answered `und`", percent(outcomes.Where(isNeighbour).Share(evaluate.Outcome.IsUnd)))
	t.Add("Lingua's other sentences answered `und`",
		percent(outcomes.Where(func(o evaluate.Outcome) bool { return !isNeighbour(o) }).Share(evaluate.Outcome.IsUnd)))
	return t
}

func macroF1(m Model, rows []corpus.Row) float64 {
	predictions := make([]metrics.Prediction, len(rows))
	for i, row := range rows {
		predictions[i].Labels, predictions[i].Tag = []string{row.Label}, m.Tag(m.Detect(row.Text).Label)
	}
	return 100 * metrics.Score(predictions).MacroF1
}
