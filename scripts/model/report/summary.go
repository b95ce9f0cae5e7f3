package report

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"isogloss/wasm/evaluate"
)

// Summary gives one model's accuracy by set, ground and length, its confidence
// and its worst confusions, and if asked its accuracy by language.
func Summary(model Model, sets evaluate.Sets, byLanguage bool) string {
	answers := model.on(sets)
	accuracy := accuracyColumns()
	accuracy.row(accuracyCells(answers)...)
	errors := newTable("Set and ground", "Worst confusions")
	languages := newTable("Set and ground", "Accuracy by language")
	add := func(ground evaluate.Ground, set string, count int) {
		outcomes := answers(ground, set)
		confusions, recalls := outcomes.Confusions(), outcomes.Recalls(evaluate.ByLanguage)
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
	parts := []string{accuracy.String(), typedTable([]Model{model}, sets), confidenceTable([]Model{model}, sets), errors.String()}
	if byLanguage {
		parts = append(parts, languages.String())
	}
	return strings.Join(parts, "\n")
}
