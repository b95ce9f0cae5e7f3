package report

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"isogloss/wasm/corpus"
	"isogloss/wasm/evaluate"
)

// Summary gives one model's accuracy by set, ground and length, its confidence
// and its worst confusions. A full one has every other measure too.
func Summary(model Model, folder corpus.Folder, sets evaluate.Sets, half evaluate.Half, isFull bool) (string, error) {
	if model.has("rm-puter") {
		return Romansh(model, folder, sets, half)
	}
	answers, alone := model.on(sets), []Model{model}
	accuracy := accuracyColumns()
	accuracy.row(accuracyCells(answers)...)
	errors := newTable("Set and ground", "Worst confusions")
	languages := newTable("Set and ground", "Accuracy by language")
	add := func(ground evaluate.Ground, set string, count int) {
		outcomes := answers(ground, set)
		confusions, recalls := outcomes.Confusions(), outcomes.Recalls()
		errors.row(set+", "+ground.Name, each(confusions[:min(count, len(confusions))], func(c evaluate.Confusion) string {
			return fmt.Sprintf("%s>%s %.0f", c.Tag, c.Answer, c.Share)
		}))
		languages.row(set+", "+ground.Name, each(slices.Sorted(maps.Keys(recalls)), func(language string) string {
			return fmt.Sprintf("%s %.0f", language, recalls[language])
		}))
	}
	for _, ground := range linguaGrounds {
		for _, set := range evaluate.Lingua {
			add(ground, set, 8)
		}
	}
	add(evaluate.Everything, evaluate.Chat, 20)
	add(evaluate.Everything, evaluate.Flores, 40)
	parts := []string{accuracy.String(), typedTable(alone, sets), confidenceTable(alone, sets), errors.String()}
	if !isFull {
		return strings.Join(parts, "\n"), nil
	}
	const weakRecall = 70
	weak, err := LanguagesTable(alone, folder, sets, weakRecall)
	parts = append(parts, kindsTable(model, sets), segmentTable(alone, sets), preferTable(alone, sets), weak, languages.String())
	return strings.Join(parts, "\n"), err
}
