package evaluate_test

import (
	"testing"

	"isogloss/scripts/model/evaluate"
	"isogloss/wasm/labels"
)

func outcome(tag, answer string, confidence float64) evaluate.Outcome {
	return evaluate.Outcome{Row: evaluate.Row{Tag: tag, Language: labels.LanguageOf(tag)}, Answer: answer, Confidence: confidence}
}

func TestMeasures(t *testing.T) {
	outcomes := evaluate.Outcomes{
		outcome("en", "en", 0.95), outcome("en", "en", 0.95), outcome("en", "und", 0), outcome("en", "de", 0.95),
		outcome("zh-Hans", "zh-Hant", 0.55),
	}
	if got := outcomes.MacroRecall(); got != 75 {
		t.Errorf("accuracy is %v, want the mean of 50 and 100", got)
	}
	if got := outcomes.Confusions(); len(got) != 2 || got[1] != (evaluate.Confusion{Language: "en", Answer: "de", Share: 25}) {
		t.Errorf("confusions are %v", got)
	}
}
