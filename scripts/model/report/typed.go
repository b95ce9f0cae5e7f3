package report

import (
	"strconv"

	"isogloss/wasm/evaluate"
)

var typedLengths = []int{3, 5, 8, 12, 16, 24, 32, 48, 64}

// typedAccuracy is the accuracy on the first characters of sentences, wherever they end.
func typedAccuracy(m Model, sets evaluate.Sets, length int) float64 {
	return evaluate.OutOfBox.Run(m.Detector, evaluate.Rewrite(sets[evaluate.Sentences], evaluate.Typed(length))).Accuracy()
}

func typedTable(models []Model, sets evaluate.Sets) string {
	columns := []string{"Characters typed"}
	for _, length := range typedLengths {
		columns = append(columns, strconv.Itoa(length))
	}
	t := newTable(columns...)
	for _, m := range models {
		cells := []string{m.Name}
		for _, length := range typedLengths {
			cells = append(cells, percent(typedAccuracy(m, sets, length)))
		}
		t.row(cells...)
	}
	return t.String()
}
