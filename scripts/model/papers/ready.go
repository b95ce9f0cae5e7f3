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
		cells := []string{"`" + name + "`", strconv.Itoa(len(model.Labels())), fmt.Sprintf("%d KB", (len(file)+500)/1000)}
		for _, set := range []string{"flores", "lingua-sentences", "lingua-pairs", "chat"} {
			samples := r.tagged(set, model)
			cells = append(cells, fmt.Sprintf("%s (%d)", percent(judgeOf(&model.Detector)(samples).Accuracy), len(labelsOf(samples))))
		}
		r.row(cells...)
	}
}

// tagged returns an evaluation set's rows in the model's labels.
func (r run) tagged(set string, model *lab.Model) (samples []lab.Sample) {
	tags := map[string][]string{}
	for _, label := range labels.All() {
		if slices.Contains(model.Labels(), label.Tag) {
			tags[label.Corpus] = []string{label.Tag}
		}
	}
	for _, sample := range r.samples("eval/" + set) {
		if sample.Labels = tags[sample.Labels[0]]; sample.Labels != nil {
			samples = append(samples, sample)
		}
	}
	return samples
}

// adding teaches the ready UniLID model the FLORES labels that the corpus has no training text for, Arabic dialects apart.
func (r run) adding() {
	model := check(lab.Load(bytes.NewReader(check(os.ReadFile("models/unilid.lab.gz"))), method.Meter{}))
	unknown := withLabels(r.samples("eval/flores"), []string{"cjk-Latn", "kmb-Latn", "min-Arab", "umb-Latn"})
	known := slice(r.tagged("flores", model), 100, 300)
	before := judgeOf(&model.Detector)(known)
	accuracy, taken := []string{"Accuracy"}, []string{fmt.Sprintf("Right answers lost, of the other labels' %d", len(known)-len(before.Errors))}
	for _, rows := range []int{5, 20, 50} {
		grown := judgeOf(&check(model.Add(slice(unknown, 0, rows), method.Meter{})).Detector)
		accuracy = append(accuracy, percent(grown(slice(unknown, 100, 300)).Accuracy))
		taken = append(taken, strconv.Itoa(len(newErrors(before, grown(known)))))
	}
	r.table("Adding four labels to the ready UniLID model", "Sentences added", "5", "20", "50")
	r.row(accuracy...)
	r.row(taken...)
}
