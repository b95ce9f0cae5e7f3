// Package papers repeats the experiments of the four papers on the corpus, and prints Markdown tables.
// Each experiment trains on its own training file alone.
package papers

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"isogloss/wasm/corpus"
	"isogloss/wasm/lab"
	"isogloss/wasm/method"
	"isogloss/wasm/method/fasttext"
)

// A run holds what the experiments share. Any error ends it, through check.
type run struct {
	folder corpus.Folder
	plot   string
	out    io.Writer
}

type failure struct{ error }

func check[T any](value T, err error) T {
	if err != nil {
		panic(failure{err})
	}
	return value
}

func (r run) do(work func(run)) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			failed, ours := cause.(failure)
			if !ours {
				panic(cause)
			}
			err = failed.error
		}
	}()
	work(r)
	return nil
}

// Run runs the experiments that are named, or all. It draws the few-shot curve if plot is a path.
func Run(folder corpus.Folder, only []string, plot string, out io.Writer) error {
	for _, experiment := range []struct {
		name string
		run  func(run)
	}{
		{"geometric", run.geometric},
		{"compositional", run.compositional},
		{"svm", run.svm},
		{"few-shot", run.fewShot},
		{"dialects", run.dialects},
		{"transfer", run.transfer},
		{"rounding", run.rounding},
		{"ready", run.ready},
		{"adding", run.adding},
	} {
		if len(only) == 0 || slices.Contains(only, experiment.name) {
			if err := (run{folder, plot, out}).do(experiment.run); err != nil {
				return fmt.Errorf("%s: %w", experiment.name, err)
			}
		}
	}
	return nil
}

// samples reads a file of the corpus, named without its ending.
func (r run) samples(name string) []lab.Sample {
	var samples []lab.Sample
	for _, row := range check(r.folder.Rows(name + ".tsv.gz")) {
		samples = append(samples, lab.Sample{Labels: strings.Split(row.Label, ","), Text: row.Text})
	}
	return samples
}

func (r run) table(title string, header ...string) {
	fmt.Fprintf(r.out, "\n%s\n\n", title)
	r.row(header...)
	r.row(slices.Repeat([]string{"---"}, len(header))...)
}

func (r run) row(cells ...string) { fmt.Fprintf(r.out, "| %s |\n", strings.Join(cells, " | ")) }

func percent(share float64) string { return fmt.Sprintf("%.1f", 100*share) }

// A judge answers samples and reports on them.
type judge func([]lab.Sample) *lab.Report

func judgeOf(detector *lab.Detector) judge {
	return func(samples []lab.Sample) *lab.Report { return check(detector.Evaluate(samples, method.Meter{})) }
}

func best(name, settings string) lab.Options {
	return lab.Options{Method: name, Settings: []byte(settings)}
}

func published(name, settings string) lab.Options {
	return lab.Options{Method: name, Published: true, Settings: []byte(settings)}
}

func train(samples []lab.Sample, options lab.Options) *lab.Model {
	return check(lab.Train(samples, options, method.Meter{}))
}

// An entrant is a named way to learn from samples.
type entrant struct {
	name  string
	learn func([]lab.Sample) judge
}

func trained(name string, options lab.Options) entrant {
	return entrant{name, func(samples []lab.Sample) judge { return judgeOf(&train(samples, options).Detector) }}
}

// fastTextStyle has the paper's 100 epochs on small sets. Larger ones settle in fewer, and get about maxSteps.
var fastTextStyle = entrant{"fastText-style, trained alike", func(samples []lab.Sample) judge {
	const maxSteps = 200_000
	options := fasttext.Published()
	options.Dimensions, options.Epochs = 32, min(options.Epochs, max(5, maxSteps/len(samples)))
	return judgeOf(check(lab.Fit(samples, func(c method.Corpus) method.Scorer { return fasttext.Train(c, options, method.Meter{}) })))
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

func scoreOf(report *lab.Report, label string) lab.LabelScore {
	return report.Labels[slices.IndexFunc(report.Labels, func(score lab.LabelScore) bool { return score.Label == label })]
}
