package lab

import (
	"encoding/json/v2"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/unicode/norm"

	"isogloss/wasm/lab/method"
	. "isogloss/wasm/lab/methodtest"
	"isogloss/wasm/metrics"
	"isogloss/wasm/progress"
)

func name(language int) string { return fmt.Sprint("L", language) }

// made returns the sentences from one number up to another, in some made-up languages.
func made(from, to int, languages ...int) (samples []Sample) {
	for _, language := range languages {
		for row := from; row < to; row++ {
			samples = append(samples, sample(Sentence(language, row, 12), name(language)))
		}
	}
	return samples
}

func sample(text string, labels ...string) Sample { return Sample{Labels: labels, Text: text} }

func wantError(t *testing.T, err error, part string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), part) {
		t.Errorf("got the error %v, want one with %q", err, part)
	}
}

func eachMethod(t *testing.T, test func(*testing.T, *Model)) {
	for _, name := range Methods() {
		t.Run(name, func(t *testing.T) { test(t, Must(Train(made(0, 20, 0, 1, 2), Options{Method: name}))) })
	}
}

func TestEveryMethodLearns(t *testing.T) {
	eachMethod(t, func(t *testing.T, model *Model) {
		if report := Must(model.Evaluate(made(20, 40, 0, 1, 2))); report.Accuracy < 0.95 {
			t.Errorf("accuracy %v", report.Accuracy)
		}
		text := Sentence(1, 50, 2) + " é"
		ranked, sum := model.Rank(text, 10), 0.0
		for _, result := range ranked {
			sum += result.Confidence
		}
		Near(t, "the confidences' sum", sum, 1, 1e-8)
		if len(ranked) != 3 || ranked[0] != model.Detect(text) || ranked[0] != model.Detect(norm.NFD.String(strings.ToUpper(text))) {
			t.Errorf("rank gives %v, and detect %v", ranked, model.Detect(text))
		}
		features := Must(model.Features("L1", 4))
		if len(features) != 4 || features[0].Weight < features[3].Weight || features[3].Weight <= 0 {
			t.Errorf("features %v", features)
		}
	})
}

func TestNothingToGoByIsUndetermined(t *testing.T) {
	eachMethod(t, func(t *testing.T, model *Model) {
		for _, text := range []string{"", " 12 :-) 🙂", "ภาษาไทย", "\xff\x00"} {
			if got := model.Rank(text, 3); len(got) != 1 || got[0] != (metrics.Result{Tag: "und"}) {
				t.Errorf("%q: got %v", text, got)
			}
			if got := string(Must(json.Marshal(model.Explain(text, 5, 5)))); !strings.Contains(got, `"runnerUp":null`) || !strings.Contains(got, "[]") {
				t.Errorf("%q: got %s", text, got)
			}
		}
	})
}

func TestAddLeavesTheOthersUntouched(t *testing.T) {
	eachMethod(t, func(t *testing.T, model *Model) {
		grown, err := model.Add(made(0, 20, 3))
		if !model.CanAdd() {
			wantError(t, err, "cannot add labels")
			return
		}
		text := Sentence(3, 50, 12)
		before := model.Detect(text)
		if got := grown.Detect(text); got.Tag != "L3" || model.Detect(text) != before || len(model.Labels()) != 3 {
			t.Fatalf("got %v", got)
		}
		// The compositional method scales all scores by the least distance, so compare the paper's own.
		oldScores, newScores := model.classifier.Explain(Request(text, 3)), grown.classifier.Explain(Request(text, 3))
		if !reflect.DeepEqual(oldScores, newScores) {
			t.Errorf("the old labels changed from %v to %v", oldScores, newScores)
		}
		_, err = grown.Add(made(0, 2, 4, 1))
		wantError(t, err, `already knows the label "L1"`)
		_, err = grown.Add([]Sample{sample("abc", "l 2")})
		wantError(t, err, "differ only in case or spaces")
	})
}

func TestAddingANewScript(t *testing.T) {
	thai := []Sample{sample("ภาษาไทยเป็นภาษาราชการของประเทศไทย", "th")}
	grown := Must(Must(Train(made(0, 5, 0, 1), Options{})).Add(thai))
	if got := grown.Detect("สวัสดีครับ"); got.Tag != "th" {
		t.Errorf("UniLID: got %v", got)
	}
	for _, name := range []string{"geometric", "compositional"} {
		_, err := Must(Train(made(0, 5, 0, 1), Options{Method: name})).Add(thai)
		wantError(t, err, `"th" has no letters that this model reads`)
	}
}

func TestBadSamples(t *testing.T) {
	var many []Sample
	for label := range MaxLabels + 1 {
		many = append(many, sample("a", name(label)))
	}
	good, long := sample("abc", "a"), strings.Repeat("a", MaxTextBytes)
	for want, samples := range map[string][]Sample{
		"no samples":                       nil,
		`one label only, "a"`:              {good, good},
		"sample 2: the text is empty":      {good, sample(" \n", "b")},
		"sample 2: it has no label":        {good, sample("abc")},
		"is empty or not UTF-8":            {good, sample("abc", " ")},
		`"a" and "A " differ only in case`: {good, sample("abc", "A ")},
		`"b" has no letters`:               {good, sample("123", "b")},
		"swapped":                          {good, sample("b", long)},
		"limit of 200000 bytes":            {good, sample(long+"a", "b")},
		"limit of 50 MB":                   slices.Repeat([]Sample{sample(long, "b")}, 251),
		"limit of 1000 labels":             many,
	} {
		_, err := Train(samples, Options{})
		wantError(t, err, want)
	}
}

func TestEquivalentSpellingsAreOneLabel(t *testing.T) {
	samples := []Sample{sample("abc", "\u00e9"), sample("abcd", "e\u0301"), sample("xyz", "z"), sample("xyzw", "z")}
	model := Must(Train(samples, Options{}))
	for _, report := range []*metrics.Report{Must(model.Evaluate(samples)), Must(CrossValidate(samples, Options{}, 2))} {
		if len(model.Labels()) != 2 || len(report.Labels) != 2 || report.Accuracy != 1 {
			t.Errorf("got %q and %+v", model.Labels(), report)
		}
	}
}

func TestBadOptions(t *testing.T) {
	for options, want := range map[string]string{
		`{"method": "cld"}`:                         "method must be one of",
		`{"c": 1}`:                                  `no option "c"`,
		`{"rounds": "2"}`:                           `"rounds" has the wrong type; it takes a whole number`,
		`{"seed": -1}`:                              `"seed" has the wrong type`,
		`{"rounds": 0}`:                             "rounds must be from 1 to 100",
		`{"method": "svm", "c": 0}`:                 "c must be from",
		`{"method": "svm", "search": 2}`:            `5 folds need 5 distinct samples of each label, but "L0" has 3`,
		`{"method": "geometric", "alphabet": "az"}`: "alphabet must be one of",
		`{"method": "compositional", "profiles": [{"label": "L0", "letters": {"a": 1}}]}`:                                        `"L1" has samples but no profile`,
		`{"method": "compositional", "profiles": [{"label": "L0", "letters": {"a": 1}}, {"label": "L1", "letters": {"ab": 1}}]}`: `"ab" is not one letter`,
	} {
		parsed, err := ParseOptions([]byte(options))
		if err == nil {
			_, err = Train(made(0, 3, 0, 1), parsed)
		}
		wantError(t, err, want)
	}
}

func TestFoldsAreStratifiedAndKeepCopiesTogether(t *testing.T) {
	corpus := Corpus(3, 10)
	corpus.Rows = append(corpus.Rows, method.Row{Text: " " + strings.ToUpper(corpus.Rows[4].Text), Labels: []int{0}})
	assigned := Must(stratify(corpus, 5, 1))
	for label := range 3 {
		if got := slices.Sorted(slices.Values(assigned[10*label:][:10])); !slices.Equal(got, []int{0, 0, 1, 1, 2, 2, 3, 3, 4, 4}) {
			t.Errorf("label %d is in the folds %v", label, got)
		}
	}
	if assigned[30] != assigned[4] || slices.Equal(assigned, Must(stratify(corpus, 5, 2))) {
		t.Error("a copy is in another fold, or the seed does nothing")
	}
}

func TestCrossValidationNeverTestsOnTrainingRows(t *testing.T) {
	if report := Must(CrossValidate(made(0, 10, 0, 1), Options{}, 5)); report.Accuracy < 0.9 {
		t.Errorf("true labels: accuracy %v", report.Accuracy)
	}
	arbitrary := made(0, 60, 0)
	for i := range arbitrary {
		arbitrary[i].Labels = []string{name(i % 2)}
	}
	if report := Must(CrossValidate(arbitrary, Options{Method: "svm"}, 5)); report.Accuracy > 0.75 {
		t.Errorf("arbitrary labels: accuracy %v", report.Accuracy)
	}
}

func TestSearchLeavesABadSetting(t *testing.T) {
	// Only the order of the letters tells these labels apart.
	var samples []Sample
	for n := range 10 {
		samples = append(samples, sample(strings.Repeat("abc", 2+n), "forth"), sample(strings.Repeat("cba", 2+n), "back"))
	}
	model := Must(Train(samples, Options{Method: "svm", Settings: []byte(`{"maxNgram": 1, "search": 3}`)}))
	if strings.Contains(model.Settings(), `"maxNgram":1`) {
		t.Errorf("it kept %s", model.Settings())
	}
}

// In a page, the caller may use a model whenever one of its jobs pauses.
func TestDetectingDuringAnEvaluationChangesNothing(t *testing.T) {
	var samples []Sample
	for i := range 6 {
		samples = append(samples, sample(Sentence(i%2, i, 600)+" "+Sentence(1-i%2, i, 600), string(rune('a'+i%2))))
	}
	for _, name := range Methods() {
		model := Must(Train(samples[:2], Options{Method: name}))
		mislabelled := slices.Clone(samples)
		for i := range mislabelled {
			mislabelled[i].Labels = []string{"other"}
		}
		var got *metrics.Report
		progress.NewJob(func(string, float64) {
			progress.Uninterrupted(func() { model.Detect(Sentence(2, 0, 300)) })
		}).Run(func() { got = Must(model.Evaluate(mislabelled)) })
		if want := Must(model.Evaluate(mislabelled)); !reflect.DeepEqual(got, want) {
			t.Errorf("%s answers differently when it is used meanwhile", name)
		}
	}
}

func TestEveryMethodReportsItsTraining(t *testing.T) {
	var samples []Sample
	for _, row := range Corpus(4, 50).Rows {
		samples = append(samples, sample(row.Text, string(rune('a'+row.Labels[0]))))
	}
	for _, name := range Methods() {
		var reached, longestStep float64
		progress.NewJob(func(stage string, fraction float64) {
			reached, longestStep = fraction, max(longestStep, fraction-reached)
			if stage == "" {
				t.Fatalf("%s reports no stage", name)
			}
		}).Run(func() { Must(Train(samples, Options{Method: name})) })
		if reached < 0.6 || longestStep > 0.3 {
			t.Errorf("%s reports up to %.2f, in steps of up to %.2f", name, reached, longestStep)
		}
	}
}
