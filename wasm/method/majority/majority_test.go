package majority

import (
	"testing"

	"isogloss/wasm/method"
)

func TestTheCommonestLabelWins(t *testing.T) {
	scores := make([]float64, 2)
	Train(method.Corpus{Labels: 2, Rows: []method.Row{{Text: "a", Labels: []int{0, 1}}, {Text: "b", Labels: []int{1}}}}).Score("a", scores)
	if scores[1] <= scores[0] {
		t.Errorf("got %v", scores)
	}
}
