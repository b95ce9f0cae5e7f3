package papers

import (
	"fmt"
	"os"
	"slices"
	"strconv"

	"isogloss/scripts/model/gzipfile"
	"isogloss/scripts/must"
	"isogloss/wasm/lab"
	"isogloss/wasm/labels"
)

// ready scores the shipped lab models on the evaluation rows of their labels.
func (r *run) ready() {
	r.table("ready", "Model", "Labels", "File, KB", "FLORES", "Lingua sentences", "Lingua word pairs", "Chat")
	for _, name := range []string{"unilid", "svm", "geometric", "compositional"} {
		path := "models/" + name + ".lab.gz"
		model := must.Get(lab.Decode(must.Get(gzipfile.Read(path))))
		cells := []string{"`" + name + "`", strconv.Itoa(len(model.Labels())), strconv.Itoa((len(must.Get(os.ReadFile(path))) + 500) / 1000)}
		for _, set := range []string{"flores", "lingua-sentences", "lingua-pairs", "chat"} {
			samples := r.tagged(set, model)
			cells = append(cells, fmt.Sprintf("%s (%d)", percent(evaluatorOf(&model.Detector)(samples).Accuracy), len(labelsOf(samples))))
		}
		r.row(cells...)
	}
}

// tagged returns an evaluation set's rows in the model's labels.
func (r *run) tagged(set string, model *lab.Model) (samples []lab.Sample) {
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
func (r *run) adding() {
	model := must.Get(lab.Decode(must.Get(gzipfile.Read("models/unilid.lab.gz"))))
	unknown := withLabels(r.samples("eval/flores"), []string{"cjk-Latn", "kmb-Latn", "min-Arab", "umb-Latn"})
	known := slice(r.tagged("flores", model), 100, 300)
	before := evaluatorOf(&model.Detector)(known)
	accuracy, taken := []string{"Accuracy"}, []string{fmt.Sprintf("Right answers lost, of the other labels' %d", len(known)-len(before.Errors))}
	for _, rows := range []int{5, 20, 50} {
		grown := evaluatorOf(&must.Get(model.Add(slice(unknown, 0, rows))).Detector)
		accuracy = append(accuracy, percent(grown(slice(unknown, 100, 300)).Accuracy))
		taken = append(taken, strconv.Itoa(len(newErrors(before, grown(known)))))
	}
	r.table("adding", "Sentences added", "5", "20", "50")
	r.row(accuracy...)
	r.row(taken...)
}
