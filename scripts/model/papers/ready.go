package papers

import (
	"bytes"
	"fmt"
	"os"
	"slices"
	"strconv"

	"isogloss/wasm/lab"
	"isogloss/wasm/labels"
	"isogloss/wasm/method"
)

// ready judges the shipped lab models on the evaluation rows of their labels.
func (r run) ready() {
	r.table("Ready models: accuracy, and how many labels the set has rows for", "Model", "Labels", "File", "FLORES", "Lingua sentences", "Lingua word pairs", "Chat")
	for _, name := range []string{"unilid", "svm", "geometric", "compositional"} {
		file := check(os.ReadFile("models/" + name + ".lab.gz"))
		model := check(lab.Load(bytes.NewReader(file), method.Meter{}))
		tags := map[string][]string{}
		for _, label := range labels.All() {
			if slices.Contains(model.Labels(), label.Tag) {
				tags[label.Corpus] = []string{label.Tag}
			}
		}
		cells := []string{"`" + name + "`", strconv.Itoa(len(model.Labels())), fmt.Sprintf("%d KB", (len(file)+500)/1000)}
		for _, set := range []string{"flores", "lingua-sentences", "lingua-pairs", "chat"} {
			var samples []lab.Sample
			for _, sample := range r.samples("eval/" + set) {
				if sample.Labels = tags[sample.Labels[0]]; sample.Labels != nil {
					samples = append(samples, sample)
				}
			}
			cells = append(cells, fmt.Sprintf("%s (%d)", percent(judgeOf(&model.Detector)(samples).Accuracy), len(labelsOf(samples))))
		}
		r.row(cells...)
	}
	r.adding(check(lab.Load(bytes.NewReader(check(os.ReadFile("models/unilid.lab.gz"))), method.Meter{})))
}

// adding teaches a model the FLORES labels that the corpus has no training text for, Arabic dialects apart.
func (r run) adding(model *lab.Model) {
	unknown := withLabels(r.samples("eval/flores"), []string{"cjk-Latn", "kmb-Latn", "min-Arab", "umb-Latn"})
	cells := []string{"Accuracy"}
	for _, rows := range []int{5, 20, 50} {
		grown := check(model.Add(slice(unknown, 0, rows), method.Meter{}))
		cells = append(cells, percent(judgeOf(&grown.Detector)(slice(unknown, 100, 300)).Accuracy))
	}
	r.table("Adding four labels to the ready UniLID model", "Sentences added", "5", "20", "50")
	r.row(cells...)
}
