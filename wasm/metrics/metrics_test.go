package metrics

import (
	"math"
	"reflect"
	"testing"
)

func prediction(answer string, confidence float64, labels ...string) Prediction {
	return Prediction{answer + "?", labels, Result{answer, confidence}}
}

func TestScore(t *testing.T) {
	got := Score([]Prediction{prediction("a", 0, "a"), prediction("b", 0.6, "a"), prediction("b", 0, "a", "b"), prediction("und", 0, "b", "a"), prediction("b", 0, "b")})
	twoThirds := 2.0 / 3
	want := &Report{
		Accuracy: 0.6, MacroRecall: (0.5 + twoThirds) / 2, MacroF1: twoThirds, FalsePositiveRate: 0.25,
		Labels:    []LabelScore{{"a", 2, 1, 0.5, twoThirds, 0}, {"b", 3, twoThirds, twoThirds, twoThirds, 0.5}, {"und", 0, 0, 0, 0, 0.2}},
		Confusion: [][]int{{1, 1, 0}, {0, 2, 1}, {0, 0, 0}},
		Errors:    []Mistake{{1, "b?", "a", "b", 0.6}, {3, "und?", "b", "und", 0}},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestCalibrationError(t *testing.T) {
	got := CalibrationError([]Prediction{prediction("a", 0.95, "a"), prediction("a", 0.95, "a"), prediction("b", 0.95, "a"), prediction("a", 0.55, "a")})
	if want := (0.85 + 0.45) / 4; math.Abs(got-want) > 1e-9 {
		t.Errorf("got %v, want %v", got, want)
	}
}
