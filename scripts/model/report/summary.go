package report

import (
	"fmt"
	"slices"

	"isogloss/scripts/model/corpus"
	"isogloss/scripts/model/evaluate"
	"isogloss/scripts/model/figures"
	"isogloss/wasm/metrics"
)

// Summary gives one model's accuracy by set, ground and length, its confidence
// and its worst confusions. A full one has every other measure too.
func Summary(m Model, folder corpus.Folder, sets evaluate.Sets, half evaluate.Half, isFull bool) []*figures.Table {
	if m.has("rm-puter") {
		return []*figures.Table{romanshTable(m, folder, sets, half)}
	}
	confusions := figures.New("confusions", "Set and ground", "Worst confusions")
	recalls := figures.New("recalls", "Set and ground", "Accuracy by language")
	add := func(ground evaluate.Ground, set string, count int) {
		outcomes := ground.Run(m.Detector, sets[set])
		worst := outcomes.Confusions()
		confusions.Add(set+", "+ground.Name, each(worst[:min(count, len(worst))], func(c evaluate.Confusion) string {
			return fmt.Sprintf("%s>%s %.0f", c.Language, c.Answer, c.Share)
		}))
		scores := slices.DeleteFunc(metrics.Score(outcomes.Predictions()).Labels, func(s metrics.LabelScore) bool { return s.Support == 0 })
		recalls.Add(set+", "+ground.Name, each(scores, func(s metrics.LabelScore) string { return fmt.Sprintf("%s %.0f", s.Label, 100*s.Recall) }))
	}
	for _, ground := range []evaluate.Ground{evaluate.OutOfBox, evaluate.ELDGround, evaluate.LinguaGround} {
		for _, set := range evaluate.Lingua {
			add(ground, set, 8)
		}
	}
	add(evaluate.Everything, evaluate.Chat, 20)
	add(evaluate.Everything, evaluate.Flores, 40)
	alone, contenders := []Model{m}, []contender{m.contender()}
	tables := []*figures.Table{
		accuracyTable(contenders, sets), typedTable(alone, sets), confidenceTable(alone, sets),
		documentsTable(contenders, folder, sets), intrusionsTable(contenders, folder, sets), trapsTable(contenders, folder, sets), confusions,
	}
	if !isFull {
		return tables
	}
	const weakRecall = 70
	weak := languagesTable(alone, folder, sets, weakRecall)
	return append(tables, kindsTable(m, sets), segmentTable(alone, sets, sets[evaluate.Switching]), preferTable(alone, sets), weak, recalls)
}
