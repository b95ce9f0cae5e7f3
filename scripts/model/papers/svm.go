package papers

import (
	_ "embed"
	"encoding/json/v2"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"isogloss/scripts/model/corpus"
	"isogloss/scripts/model/figures"
	"isogloss/scripts/must"
	"isogloss/wasm/lab"
	"isogloss/wasm/lab/linear"
	"isogloss/wasm/metrics"
)

const romanshTraining = "papers/romansh/train"

// majority always answers with the commonest training label.
var majority = contender{"Majority", func(training []lab.Sample) evaluator {
	size := func(label string) int { return len(withLabels(training, []string{label})) }
	commonest := slices.MaxFunc(labelsOf(training), func(a, b string) int { return size(a) - size(b) })
	return func(samples []lab.Sample) *metrics.Report {
		return score(samples, func(int) string { return commonest })
	}
}}

// svm tells the six varieties of Romansh apart.
func (r *run) svm() {
	training := r.samples(romanshTraining)
	standard := train(training, withDefaults("svm", ""))
	// Like the independent rebuild of the paper, the search runs on a part of the data.
	var chosen linear.Options
	must.Do(json.Unmarshal([]byte(train(slice(training, 0, 1000), withDefaults("svm", `{"search": 10}`)).Settings()), &chosen))
	searched := fmt.Sprintf("SVM after a random search (C = %v, to %d-grams, balanced %v)", chosen.C, chosen.MaxNgram, chosen.Balanced)

	r.table("svm", "Accuracy / macro F1", "Dev", "In domain", "Out of domain")
	for _, e := range []contender{
		trained("SVM, published", published("svm", "")),
		trained("The same, names masked", published("svm", `{"maskNames": true}`)),
		{"SVM, default (balanced)", func([]lab.Sample) evaluator { return evaluatorOf(&standard.Detector) }},
		trained("The same, names masked", withDefaults("svm", `{"maskNames": true}`)),
		trained(searched, withDefaults("svm", string(must.Get(json.Marshal(chosen))))),
		trained("Naive Bayes", withDefaults("naive-bayes", "")),
		trained("Logistic regression, published", published("logistic", "")),
		trained("Logistic regression, default", withDefaults("logistic", "")),
		majority,
	} {
		cells, evaluator := []string{e.name}, e.learn(training)
		for _, set := range []string{"dev", "test-in-domain", "test-out-of-domain"} {
			report := evaluator(r.samples("papers/romansh/" + set))
			cells = append(cells, percent(report.Accuracy)+" / "+percent(report.MacroF1))
		}
		r.row(cells...)
	}

	r.table("svm-features", "Variety", "Its strongest words and n-grams (`_` is a space)")
	for _, label := range standard.Labels() {
		var shown []string
		for _, feature := range must.Get(standard.Features(label, 8)) {
			shown = append(shown, "`"+strings.ReplaceAll(feature.Feature, " ", "_")+"`")
		}
		r.row(label, strings.Join(shown, " "))
	}
}

//go:embed scikit.py
var scikit string

// TimeSVM times the published SVM's training and scikit-learn's by turns, each on one core, and gives their best of three.
func TimeSVM(folder corpus.Folder) *figures.Table {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	training, ours, theirs := (&run{folder: folder}).samples(romanshTraining), time.Hour, time.Hour
	for range 3 {
		start := time.Now()
		train(training, published("svm", ""))
		ours = min(ours, time.Since(start))

		// Debian's python3-sklearn is installed for the system's Python.
		python := exec.Command("/usr/bin/python3", "-c", scikit, filepath.Join(string(folder), romanshTraining+".tsv.gz"))
		python.Stderr = os.Stderr
		theirs = min(theirs, must.Get(time.ParseDuration(strings.TrimSpace(string(must.Get(python.Output()))))))
	}
	t := figures.New("svm-time", "Seconds", "Isogloss", "scikit-learn", "Lead")
	t.Add("From text to weights", fmt.Sprintf("%.2f", ours.Seconds()), fmt.Sprintf("%.2f", theirs.Seconds()), fmt.Sprintf("%.1f×", theirs.Seconds()/ours.Seconds()))
	return t
}
