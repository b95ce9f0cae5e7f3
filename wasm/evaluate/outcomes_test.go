package evaluate_test

import (
	"math"
	"testing"

	"isogloss/wasm/evaluate"
)

func outcome(tag, answer string, confidence float64) evaluate.Outcome {
	return evaluate.Outcome{Row: evaluate.Row{Tag: tag, Language: evaluate.LanguageOf(tag)}, Answer: answer, Confidence: confidence}
}

func TestMeasures(t *testing.T) {
	outcomes := evaluate.Outcomes{
		outcome("en", "en", 0.95), outcome("en", "en", 0.95), outcome("en", "und", 0), outcome("en", "de", 0.95),
		outcome("zh-Hans", "zh-Hant", 0.55),
	}
	if got := outcomes.Accuracy(); got != 75 {
		t.Errorf("accuracy is %v, want the mean of 50 and 100", got)
	}
	if got, want := outcomes.CalibrationError(), (0.85+0.45)/5; math.Abs(got-want) > 1e-9 {
		t.Errorf("calibration error is %v, want %v", got, want)
	}
	if got := outcomes.Confusions(); len(got) != 2 || got[0] != (evaluate.Confusion{Tag: "en", Answer: "de", Share: 25}) {
		t.Errorf("confusions are %v", got)
	}
}
