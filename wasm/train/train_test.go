package train_test

import (
	"bytes"
	"os"
	"path/filepath"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"isogloss/models"
	"isogloss/scripts/model/corpus"
	"isogloss/scripts/model/detector"
	"isogloss/scripts/model/gather"
	"isogloss/scripts/model/gzipfile"
	"isogloss/wasm/kernel/detect"
	"isogloss/wasm/kernel/profile"
	"isogloss/wasm/lab/methodtest"
	"isogloss/wasm/metrics"
	"isogloss/wasm/table"
	"isogloss/wasm/train"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func sentences() []table.Sample {
	return must(must(table.Read(must(os.ReadFile("testdata/sentences.tsv")), "sentences.tsv")).Samples("", ""))
}

func learn(samples []table.Sample, overrides ...string) ([]byte, error) {
	recipe := must(train.ParseRecipe(append([]string{models.BaseRecipe}, overrides...)...))
	set, err := train.FromSamples(samples, recipe)
	if err != nil {
		return nil, err
	}
	return must(train.Train(set, recipe, func(int) {})).Encode(), nil
}

func expectAnswers(t *testing.T, file []byte, answers map[string]string) {
	t.Helper()
	d := must(detector.Open(file))
	for content, want := range answers {
		if got := d.Tag(d.Detect(content).Label); got != want {
			t.Errorf("%q is %s, want %s", content, got, want)
		}
	}
}

func TestLearnsOwnLabelsFromAFewSentences(t *testing.T) {
	samples := sentences()
	for i := range samples {
		samples[i].Labels[0] = strings.Replace(samples[i].Labels[0], "de", "Züri_Deutsch 2", 1)
	}
	file := must(learn(samples))
	expectAnswers(t, file, map[string]string{
		"what would they think of this house": "en", "was würden sie von diesem Haus denken": "Züri_Deutsch 2", "новый дом": "ru", "καλημέρα": "und",
	})
	if new(detect.OptionTags).Add(must(profile.Open(file)), detect.LookUp, []byte("Züri_Deutsch 2")) == detect.Und {
		t.Error("the label is not found")
	}
}

func TestASeedGivesOneResult(t *testing.T) {
	first := must(learn(sentences()))
	if !bytes.Equal(first, must(learn(sentences()))) {
		t.Error("two runs differ")
	}
	if bytes.Equal(first, must(learn(sentences(), "Seed = 2"))) {
		t.Error("the seed changes nothing")
	}
}

func TestRefusesLabelsThatCannotWork(t *testing.T) {
	for labels, want := range map[string]string{"en": "two labels", "en,und": "cannot be a label", "en,digits": "too few words"} {
		var samples []table.Sample
		for label := range strings.SplitSeq(labels, ",") {
			samples = append(samples, table.Sample{Labels: []string{label}, Text: strings.Replace(label, "digits", "123", 1)})
		}
		if _, err := learn(samples); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", labels, err, want)
		}
	}
}

func TestShippedRecipesParse(t *testing.T) {
	for _, name := range []string{"tiny", "standard", "large", "romansh"} {
		if recipe := must(train.ParseRecipe(models.BaseRecipe, string(must(os.ReadFile("../../models/"+name+".toml"))))); recipe.Tables["Latn"].Rows == 0 {
			t.Errorf("%s has no Latin table", name)
		}
	}
	for recipe, want := range map[string]string{
		"Sead = 1": "Sead", "Tables.Latn = { Rows = 10, Width = 20, Orders = [2, 3, 4], Spans = 1, RateScale = 1 }": "Tables.Latn",
	} {
		if _, err := train.ParseRecipe(models.BaseRecipe, recipe); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v for %s", err, recipe)
		}
	}
}

func TestTrainsFromACorpus(t *testing.T) {
	folder, files := t.TempDir(), map[string]string{"train/other-languages.tsv.gz": "xyz\tkwakwa\t5\nxyz\tnakwa\t3\n"}
	for _, sample := range sentences() {
		name := map[string]string{"en": "en-Latn", "de": "de-Latn", "ru": "ru-Cyrl"}[sample.Labels[0]]
		files["train/text/notes/"+name+".txt.gz"] += sample.Text + "\n"
	}
	files["train/words/list/de-Latn.tsv.gz"] = "eichhörnchen\t10\n"
	files["news.tsv.gz"] = "en-Latn\tzyzzyva\nde-Latn\tkwakwa\n"
	for path, content := range files {
		must(0, os.MkdirAll(filepath.Dir(filepath.Join(folder, path)), 0o755))
		must(0, os.WriteFile(filepath.Join(folder, path), gzipfile.Compress([]byte(content)), 0o644))
	}
	recipe := must(train.ParseRecipe(models.BaseRecipe, `Labels = ["en", "de", "ru-Latn", "el"]
		Extra.dslcc = { Path = "news.tsv.gz", Labels = ["en"] }
		Tables.Latn = { Rows = 2000, Width = 16, Orders = [2, 3, 4], Spans = 0.2, RateScale = 0.4, Others = 1 }`))
	trained := must(train.Train(must(gather.TrainingSet(corpus.Folder(folder), recipe, func() {})), recipe, func(int) {}))
	expectAnswers(t, trained.Encode(), map[string]string{
		"the other brother": "en", "Eichhörnchen": "de", "ona nikogda tam ne byla": "ru-Latn", "καλημέρα": "el", "zyzzyva": "en", "sdfsdfgsdfgdfg": "und",
	})

	recipe.Labels = append(recipe.Labels, "fr")
	if _, err := gather.TrainingSet(corpus.Folder(folder), recipe, func() {}); err == nil || !strings.Contains(err.Error(), "fr-Latn") {
		t.Errorf("got %v for a label with no text", err)
	}
}

// Made-up languages share their letters, so single words are often ambiguous.
func TestConfidenceIsCalibratedOnNewText(t *testing.T) {
	const languages = 4
	sentence := func(language, seed, words int) string {
		return strings.NewReplacer("ж", "h", "я", "i", "語", "j", "𐌰", "k").Replace(methodtest.Sentence(language, seed, words))
	}
	var samples []table.Sample
	for i := range 2000 * languages {
		samples = append(samples, table.Sample{Labels: []string{strconv.Itoa(i % languages)}, Text: sentence(i%languages, i, 6)})
	}
	d := must(detector.Open(must(learn(samples, "CountExponent = 1"))))
	for _, words := range []int{1, 2} {
		var predictions []metrics.Prediction
		for i := range 4000 {
			answer := d.Detect(sentence(i%languages, -i, words))
			result := metrics.Result{Tag: d.Tag(answer.Label), Confidence: answer.Confidence}
			predictions = append(predictions, metrics.Prediction{Labels: []string{strconv.Itoa(i % languages)}, Result: result})
		}
		accuracy, calibrationError := metrics.Score(predictions).Accuracy, metrics.CalibrationError(predictions)
		if accuracy < 0.6 || calibrationError > 0.03 {
			t.Errorf("on %d words, accuracy is %.3f and the calibration error %.3f", words, accuracy, calibrationError)
		}
	}
}

func TestEveryAugmentationOfTheBaseRecipeIsUsed(t *testing.T) {
	chances := reflect.ValueOf(models.Base().Augmentation)
	for field, chance := range chances.Fields() {
		if chance.Float() <= 0 {
			t.Errorf("%s is off", field.Name)
		}
	}
	if bytes.Equal(must(learn(sentences())), must(learn(sentences(), "Augmentation.Typo = 0.5"))) {
		t.Error("training ignores the recipe's augmentation")
	}
}
