package papers

import (
	_ "embed"
	"encoding/json/v2"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"isogloss/wasm/corpus"
	"isogloss/wasm/lab"
	"isogloss/wasm/method"
	"isogloss/wasm/method/linear"
	"isogloss/wasm/method/majority"
)

const romanshTraining = "papers/romansh/train"

// svm tells the six varieties of Romansh apart.
func (r run) svm() {
	training := r.samples(romanshTraining)
	standard := train(training, best("svm", ""))
	// Like the independent rebuild of the paper, the search runs on a part of the data.
	var chosen linear.Options
	check(0, json.Unmarshal([]byte(train(slice(training, 0, 1000), best("svm", `{"search": 10}`)).Settings()), &chosen))
	searched := fmt.Sprintf("SVM after a random search (C = %v, to %d-grams, balanced %v)", chosen.C, chosen.MaxNgram, chosen.Balanced)

	r.table("SVM: accuracy / macro F1 on Romansh", "Method", "Dev", "In domain", "Out of domain")
	for _, e := range []entrant{
		trained("SVM, published", published("svm", "")),
		trained("The same, names masked", published("svm", `{"maskNames": true}`)),
		{"SVM, default (balanced)", func([]lab.Sample) judge { return judgeOf(&standard.Detector) }},
		trained("The same, names masked", best("svm", `{"maskNames": true}`)),
		trained(searched, best("svm", string(check(json.Marshal(chosen))))),
		trained("Naive Bayes", best("naive-bayes", "")),
		trained("Logistic regression, published", published("logistic", "")),
		trained("Logistic regression, default", best("logistic", "")),
		{"Majority", func(samples []lab.Sample) judge {
			return judgeOf(check(lab.Fit(samples, func(c method.Corpus) method.Scorer { return majority.Train(c) })))
		}},
	} {
		cells, judge := []string{e.name}, e.learn(training)
		for _, set := range []string{"dev", "test-in-domain", "test-out-of-domain"} {
			report := judge(r.samples("papers/romansh/" + set))
			cells = append(cells, percent(report.Accuracy)+" / "+percent(report.MacroF1))
		}
		r.row(cells...)
	}

	r.table("SVM: each variety's strongest features (_ is a space)", "Variety", "Features")
	for _, label := range standard.Labels() {
		var shown []string
		for _, feature := range check(standard.Features(label, 8)) {
			shown = append(shown, "`"+strings.ReplaceAll(feature.Feature, " ", "_")+"`")
		}
		r.row(label, strings.Join(shown, " "))
	}
}

//go:embed scikit.py
var scikit string

// Race times the published SVM's training and scikit-learn's by turns, each on one core, and prints their best of three.
func Race(folder corpus.Folder, out io.Writer) error {
	return run{folder: folder, out: out}.do(func(r run) {
		defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
		training, ours, theirs := r.samples(romanshTraining), time.Hour, time.Hour
		for range 3 {
			start := time.Now()
			train(training, published("svm", ""))
			ours = min(ours, time.Since(start))

			// Debian's python3-sklearn is installed for the system's Python.
			python := exec.Command("/usr/bin/python3", "-c", scikit, filepath.Join(string(folder), romanshTraining+".tsv.gz"))
			python.Stderr = os.Stderr
			theirs = min(theirs, check(time.ParseDuration(strings.TrimSpace(string(check(python.Output()))))))
		}
		r.table("SVM: training on Romansh, from text to weights", "Isogloss", "scikit-learn", "Ratio")
		r.row(fmt.Sprintf("%.2f s", ours.Seconds()), fmt.Sprintf("%.2f s", theirs.Seconds()), fmt.Sprintf("%.1f×", theirs.Seconds()/ours.Seconds()))
	})
}
