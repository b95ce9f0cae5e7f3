package report

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"isogloss/wasm/corpus"
	"isogloss/wasm/evaluate"
	"isogloss/wasm/labels"
	"isogloss/wasm/train"
)

// leastSentence is the fewest characters of held-out text that count as a sentence.
const leastSentence = 60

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
func heldOutOf(label labels.Label, folder corpus.Folder) (rows []evaluate.Row, err error) {
	lines, err := train.HeldOutLines(folder, label)
	sentence := ""
	for _, line := range lines {
		if sentence += line + " "; utf8.RuneCountInString(sentence) >= leastSentence {
			rows, sentence = append(rows, evaluate.Row{Tag: label.Tag, Language: label.Language(), Text: sentence}), ""
		}
	}
	return rows, err
}

// LanguagesTable lists the labels of the last model that have a recall below some percentage.
func LanguagesTable(models []Model, folder corpus.Folder, sets evaluate.Sets, below float64) (string, error) {
	names := each(models, func(m Model) string { return m.Name })
	t, last := newTable("Tag", "Name", "Evaluation set, rows", names, "Held out: "+names, "Often taken for"), models[len(models)-1]
	for _, tag := range last.Tags() {
		label, _ := labels.Find(tag)
		sentences, from := sentencesOf(label, sets)
		heldOut, err := heldOutOf(label, folder)
		if err != nil {
			return "", err
		}
		cells, rival, isBelow := []string{"`" + label.Tag + "`", label.Name, from}, "", false
		for _, rows := range [][]evaluate.Row{sentences, heldOut} {
			cells = append(cells, recalls(models, label.Tag, rows))
			outcomes := evaluate.Detect(last.Detector, rows)
			if confusions := outcomes.Confusions(); rival == "" && len(confusions) > 0 && confusions[0].Share >= 10 {
				rival = "`" + confusions[0].Answer + "`"
			}
			isBelow = isBelow || outcomes.Accuracy() < below
		}
		if isBelow {
			t.row(append(cells, rival)...)
		}
	}
	return t.String(), nil
}

func recalls(models []Model, tag string, rows []evaluate.Row) string {
	if len(rows) == 0 {
		return ""
	}
	return each(models, func(m Model) string {
		if !m.has(tag) {
			return "–"
		}
		return fmt.Sprintf("%.0f", evaluate.Detect(m.Detector, rows).Accuracy())
	})
}

func (m Model) has(tag string) bool { return slices.Contains(m.Tags(), tag) }
