package report

import (
	"fmt"
	"slices"
	"strings"
"unicode/utf8"

	"isogloss/wasm/corpus"
	"isogloss/wasm/evaluate"
	"isogloss/wasm/labels"
	"isogloss/wasm/model"
	"isogloss/wasm/train"
)

// leastSentence is the fewest characters of held-out text that count as a sentence.
const leastSentence = 60

// sentencesOf returns a label's sentences from the first set that has any, and that set's name.
func sentencesOf(label labels.Label, folder corpus.Folder, sets evaluate.Sets) (rows []evaluate.Row, from string, err error) {
	for _, set := range []string{evaluate.Flores, evaluate.Sentences, evaluate.UDHR} {
		rows = slices.DeleteFunc(slices.Clone(sets[set]), func(row evaluate.Row) bool { return row.Tag != label.Tag })
		if len(rows) > 0 {
			return rows, set, nil
		}
	}
	lines, err := train.HeldOutLines(folder, label)
	// Many lines are single words or interface strings, so short ones are joined.
	sentence := ""
	for _, line := range lines {
		if sentence += line + " "; utf8.RuneCountInString(sentence) >= leastSentence {
			rows, sentence = append(rows, evaluate.Row{Tag: label.Tag, Language: label.Language(), Text: sentence}), ""
		}
	}
	return rows, "held out", err
}

// LanguagesTable lists the last model's labels whose recall is below a percentage, with each model's recall on sentences.
func LanguagesTable(models []Model, folder corpus.Folder, sets evaluate.Sets, below float64) (string, error) {
	columns := []string{"Tag", "Name", "Measured on"}
	for _, m := range models {
		columns = append(columns, m.Name)
	}
	t, last := newTable(append(columns, "Most often taken for")...), models[len(models)-1]
	for number := range last.Profile.LabelCount {
		label, _ := labels.Find(last.Tag(number))
		rows, from, err := sentencesOf(label, folder, sets)
		if err != nil {
			return "", err
		}
		cells := []string{"`" + label.Tag + "`", label.Name, fmt.Sprintf("%s, %d", strings.TrimPrefix(from, "lingua-"), len(rows))}
		for _, m := range models {
			if cells = append(cells, ""); m.has(label.Tag) {
				cells[len(cells)-1] = fmt.Sprintf("%.0f", evaluate.Detect(m.Detector, rows).Accuracy())
			}
		}
		outcomes, rival := evaluate.Detect(last.Detector, rows), ""
		if confusions := outcomes.Confusions(); len(confusions) > 0 && confusions[0].Share >= 10 {
			rival = "`" + confusions[0].Answer + "`"
		}
		if outcomes.Accuracy() < below {
			t.row(append(cells, rival)...)
		}
	}
	return t.String(), nil
}

func (m Model) has(tag string) bool {
	for label := range m.Profile.LabelCount {
		if string(m.Profile.Field(label, model.FieldTag)) == tag {
			return true
		}
	}
	return false
}
