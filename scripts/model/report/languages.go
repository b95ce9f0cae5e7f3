package report

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"isogloss/models"
	"isogloss/scripts/model/corpus"
	"isogloss/scripts/model/evaluate"
	"isogloss/scripts/model/figures"
	"isogloss/scripts/model/gather"
	"isogloss/scripts/must"
	"isogloss/wasm/labels"
)

// minSentence is the fewest characters of held-out text that count as a sentence.
const minSentence = 60

// sentencesOf returns a label's sentences from the first evaluation set that has any, and that set's name.
func sentencesOf(label labels.Label, sets evaluate.Sets) (rows []evaluate.Row, from string) {
	for _, set := range []string{evaluate.Flores, evaluate.Sentences, evaluate.UDHR} {
		rows = slices.DeleteFunc(slices.Clone(sets[set]), func(row evaluate.Row) bool { return row.Tag != label.Tag })
		if len(rows) > 0 {
			return rows, fmt.Sprintf("%s, %d", strings.TrimSuffix(set, "-sentences"), len(rows))
		}
	}
	return nil, ""
}

// heldOutOf returns a label's held-out text. Many lines are single words or interface strings, so short ones are joined.
func heldOutOf(label labels.Label, folder corpus.Folder) (rows []evaluate.Row) {
	recipe := models.Base()
	recipe.Merged = nil
	data := must.Get(gather.Label(folder, recipe, label))
	sentence := ""
	for _, line := range data.HeldOutLines {
		sentence += line + " "
		if utf8.RuneCountInString(sentence) >= minSentence {
			rows, sentence = append(rows, evaluate.Row{Tag: label.Tag, Language: labels.LanguageOf(label.Tag), Text: sentence}), ""
		}
	}
	return rows
}

// languagesTable lists the labels of the last model that have a recall below some percentage.
func languagesTable(models []Model, folder corpus.Folder, sets evaluate.Sets, below float64) *figures.Table {
	t, last := figures.New("languages", "Tag", "Name", "Evaluation set, rows", "Recall", "On held-out text", "Often taken for"), models[len(models)-1]
	for _, tag := range last.Tags() {
		label, _ := labels.Find(tag)
		sentences, from := sentencesOf(label, sets)
		heldOut := heldOutOf(label, folder)
		cells, alternative, isBelow := []string{"`" + label.Tag + "`", label.Name, from}, "", false
		for _, rows := range [][]evaluate.Row{sentences, heldOut} {
			cells = append(cells, recalls(models, label.Tag, rows))
			outcomes := evaluate.Detect(last.Detector, rows)
			if confusions := outcomes.Confusions(); alternative == "" && len(confusions) > 0 && confusions[0].Share >= 10 {
				alternative = "`" + confusions[0].Answer + "`"
			}
			isBelow = isBelow || outcomes.MacroRecall() < below
		}
		if isBelow {
			t.Add(append(cells, alternative)...)
		}
	}
	return t
}

func recalls(models []Model, tag string, rows []evaluate.Row) string {
	if len(rows) == 0 {
		return ""
	}
	return each(models, func(m Model) string {
		if !m.has(tag) {
			return "–"
		}
		return fmt.Sprintf("%.0f", evaluate.Detect(m.Detector, rows).MacroRecall())
	})
}
