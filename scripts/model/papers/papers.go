// Package papers repeats the experiments of the four papers on the corpus.
// Each experiment trains on its own training file alone.
package papers

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"isogloss/scripts/model/corpus"
	"isogloss/scripts/model/figures"
	"isogloss/scripts/model/papers/fasttext"
	"isogloss/scripts/must"
	"isogloss/wasm/lab"
	"isogloss/wasm/lab/method"
	"isogloss/wasm/metrics"
)

// A run holds the corpus, and the tables that the experiments have made.
type run struct {
	folder corpus.Folder
	tables []*figures.Table
}

// Run runs the experiments that are named, or all.
func Run(folder corpus.Folder, only []string) []*figures.Table {
	r := &run{folder: folder}
	experiments := map[string]func(){
		"geometric": r.geometric, "compositional": r.compositional, "svm": r.svm, "few-shot": r.fewShot, "dialects": r.dialects,
		"transfer": r.transfer, "rounding": r.rounding, "ready": r.ready, "adding": r.adding,
	}
	for _, name := range slices.Sorted(maps.Keys(experiments)) {
		if len(only) == 0 || slices.Contains(only, name) {
			experiments[name]()
		}
	}
	return r.tables
}

// samples reads a file of the corpus, named without its ending.
func (r *run) samples(name string) []lab.Sample {
	var samples []lab.Sample
	for _, row := range must.Get(r.folder.Rows(name + ".tsv.gz")) {
		samples = append(samples, lab.Sample{Labels: strings.Split(row.Label, ","), Text: row.Text})
	}
	return samples
}

// table starts a table, and row adds to it.
func (r *run) table(name string, header ...string) {
	r.tables = append(r.tables, figures.New(name, header...))
}

func (r *run) row(cells ...string) { r.tables[len(r.tables)-1].Add(cells...) }

func percent(share float64) string { return fmt.Sprintf("%.1f", 100*share) }

// An evaluator answers samples and reports on them.
type evaluator func([]lab.Sample) *metrics.Report

func evaluatorOf(detector *lab.Detector) evaluator {
	return func(samples []lab.Sample) *metrics.Report { return must.Get(detector.Evaluate(samples)) }
}

func withDefaults(name, settings string) lab.Options {
	return lab.Options{Method: name, Settings: []byte(settings)}
}

func published(name, settings string) lab.Options {
	return lab.Options{Method: name, Published: true, Settings: []byte(settings)}
}

func train(samples []lab.Sample, options lab.Options) *lab.Model {
	return must.Get(lab.Train(samples, options))
}

// A contender is a named way to learn from samples.
type contender struct {
	name  string
	learn func([]lab.Sample) evaluator
}

func trained(name string, options lab.Options) contender {
	return contender{name, func(samples []lab.Sample) evaluator { return evaluatorOf(&train(samples, options).Detector) }}
}

// fastTextStyle has the paper's 100 epochs on small sets. Larger ones settle in fewer, and get about maxSteps.
var fastTextStyle = contender{"fastText-style, trained alike", func(samples []lab.Sample) evaluator {
	const maxSteps = 200_000
	options := fasttext.Published()
	options.Dimensions, options.Epochs = 32, min(options.Epochs, max(5, maxSteps/len(samples)))
	return evaluatorOf(must.Get(lab.Fit(samples, func(c method.Corpus) method.Scorer { return fasttext.Train(c, options) })))
}}

func filter(samples []lab.Sample, keep func(lab.Sample) bool) []lab.Sample {
	return slices.DeleteFunc(slices.Clone(samples), func(sample lab.Sample) bool { return !keep(sample) })
}

// slice keeps each label's rows from one place up to another.
func slice(samples []lab.Sample, from, to int) []lab.Sample {
	seen := map[string]int{}
	return filter(samples, func(sample lab.Sample) bool {
		seen[sample.Labels[0]]++
		return seen[sample.Labels[0]] > from && seen[sample.Labels[0]] <= to
	})
}

func labelsOf(samples []lab.Sample) (names []string) {
	for _, sample := range samples {
		if !slices.Contains(names, sample.Labels[0]) {
			names = append(names, sample.Labels[0])
		}
	}
	return names
}

func withLabels(samples []lab.Sample, names []string) []lab.Sample {
	return filter(samples, func(sample lab.Sample) bool { return slices.Contains(names, sample.Labels[0]) })
}

// score reports on an answer for each sample.
func score(samples []lab.Sample, answer func(sample int) string) *metrics.Report {
	predictions := make([]metrics.Prediction, len(samples))
	for i, sample := range samples {
		predictions[i].Labels, predictions[i].Tag = sample.Labels, answer(i)
	}
	return metrics.Score(predictions)
}
