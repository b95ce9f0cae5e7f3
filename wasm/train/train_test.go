package train_test

import (
	"bytes"
	"compress/gzip"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"isogloss/models"
	"isogloss/wasm/corpus"
	"isogloss/wasm/detect"
	"isogloss/wasm/method"
	"isogloss/wasm/model"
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
	return must(must(table.Read(must(os.ReadFile("testdata/sentences.tsv")), "sentences.tsv", method.Meter{})).Samples("", "", method.Meter{}))
}

func learn(samples []table.Sample, overrides ...string) ([]byte, error) {
	recipe := must(train.ParseRecipe(append([]string{models.BaseRecipe}, overrides...)...))
	material, err := train.Own(samples, recipe)
	if err != nil {
		return nil, err
	}
	return must(train.Train(material, recipe, func(int) {})).Encode(), nil
}

func expectAnswers(t *testing.T, file []byte, answers map[string]string) {
	t.Helper()
	d := detect.New(must(model.Open(file)))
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
	if labels := detect.LabelsOf(must(model.Open(file)), "Züri_Deutsch 2"); len(labels) != 1 {
		t.Errorf("the label is found %d times", len(labels))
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

func TestTrainsFromACorpus(t *testing.T) {
	folder, files := t.TempDir(), map[string]string{"train/other-languages.tsv.gz": "xyz\tkwakwa\t5\nxyz\tnakwa\t3\n"}
	for _, sample := range sentences() {
		name := map[string]string{"en": "en-Latn", "de": "de-Latn", "ru": "ru-Cyrl"}[sample.Labels[0]]
		files["train/text/notes/"+name+".txt.gz"] += sample.Text + "\n"
	}
	files["train/words/list/de-Latn.tsv.gz"] = "eichhörnchen\t10\n"
	for path, content := range files {
		var compressed bytes.Buffer
		deflater := gzip.NewWriter(&compressed)
		must(deflater.Write([]byte(content)))
		must(0, deflater.Close())
		must(0, os.MkdirAll(filepath.Dir(filepath.Join(folder, path)), 0o755))
		must(0, os.WriteFile(filepath.Join(folder, path), compressed.Bytes(), 0o644))
	}
	recipe := must(train.ParseRecipe(models.BaseRecipe, `Labels = ["en", "de", "ru-Latn", "el"]
		Tables.Latn = { Rows = 2000, Width = 16, Orders = [2, 3, 4], Spans = 0.2, Pace = 0.4, Others = 1 }`))
	draft := must(train.Train(must(train.Gather(corpus.Folder(folder), recipe, func() {})), recipe, func(int) {}))
	expectAnswers(t, draft.Encode(), map[string]string{
		"the other brother": "en", "Eichhörnchen": "de", "ona nikogda tam ne byla": "ru-Latn", "καλημέρα": "el", "sdfsdfgsdfgdfg": "und",
	})

	recipe.Labels = append(recipe.Labels, "fr")
	if _, err := train.Gather(corpus.Folder(folder), recipe, func() {}); err == nil || !strings.Contains(err.Error(), "fr-Latn") {
		t.Errorf("got %v for a label with no text", err)
	}
}

func TestShippedRecipesParse(t *testing.T) {
	for _, name := range []string{"tiny", "standard", "large", "romansh"} {
		if recipe := must(train.ParseRecipe(models.BaseRecipe, string(must(os.ReadFile("../../models/"+name+".toml"))))); recipe.Tables["Latn"].Rows == 0 {
			t.Errorf("%s has no Latin table", name)
		}
	}
	for recipe, want := range map[string]string{
		"Sead = 1": "Sead", "Tables.Latn = { Rows = 10, Width = 20, Orders = [2, 3, 4], Spans = 1, Pace = 1 }": "Tables.Latn",
	} {
		if _, err := train.ParseRecipe(models.BaseRecipe, recipe); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v for %s", err, recipe)
		}
	}
}
