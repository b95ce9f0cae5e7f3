package main

import (
	"bufio"
	"encoding/json/jsontext"
	"encoding/json/v2"
	"errors"
	"fmt"
	"io"
	"os"
	"text/tabwriter"
	"unicode/utf8"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"isogloss/scripts/must"
	"isogloss/wasm/lab"
	"isogloss/wasm/metrics"
	"isogloss/wasm/progress"
	"isogloss/wasm/table"
)

type labCommands struct {
	Train         labTrain         `cmd:"" help:"Learn a lab model from a file of labelled texts."`
	Add           labAdd           `cmd:"" help:"Add new labels to a lab model."`
	Detect        labDetect        `cmd:"" help:"Label texts with a lab model."`
	Features      labFeatures      `cmd:"" help:"List what most marks each label."`
	Eval          labEval          `cmd:"" help:"Score a lab model on a file of labelled texts."`
	CrossValidate labCrossValidate `cmd:"" help:"Score a method on a file by stratified cross-validation."`
	Papers        labPapers        `cmd:"" help:"Run the papers' experiments, and put their figures in the docs."`
	Race          labRace          `cmd:"" help:"Time the SVM's training beside scikit-learn's."`
	Ready         labReady         `cmd:"" help:"Make the lab models that the package ships."`
}

// labMethod are the flags that choose a method.
type labMethod struct {
	Method    string `default:"unilid" help:"unilid, svm, geometric, compositional, cavnar-trenkle, naive-bayes or logistic."`
	Published bool   `help:"Start from the paper's settings."`
	Options   string `placeholder:"JSON" help:"The method's own options, such as '{\"c\": 0.5}'."`
	Tokenizer []byte `type:"filecontent" placeholder:"FILE" help:"A tokenizer.json whose vocabulary and rules UniLID borrows."`
	Seed      uint64 `help:"Seeds every random choice."`
}

// Validate is called by kong.
func (f labMethod) Validate() error {
	if f.Tokenizer != nil && len(f.Tokenizer) == 0 {
		return errors.New("the tokenizer's file is empty")
	}
	return nil
}

func (f labMethod) options() lab.Options {
	return lab.Options{Method: f.Method, Published: f.Published, Seed: f.Seed, Tokenizer: string(f.Tokenizer), Settings: []byte(f.Options)}
}

// withProgress runs a lab job under a progress bar, if standard error is a terminal.
func withProgress[T any](job func() (T, error)) (result T, err error) {
	if info, err := os.Stderr.Stat(); err != nil || info.Mode()&os.ModeCharDevice == 0 {
		return job()
	}
	bar := progressbar.NewOptions(100, progressbar.OptionSetWriter(os.Stderr), progressbar.OptionClearOnFinish())
	defer bar.Close()
	shown := -1
	progress.NewJob(func(stage string, fraction float64) {
		if percent := int(99 * fraction); percent > shown {
			shown = percent
			bar.Describe(stage)
			_ = bar.Set(percent) // a bar that cannot be drawn is no reason to stop
		}
	}).Run(func() { result, err = job() })
	return result, err
}

type labTrain struct {
	labSamples
	labMethod
	outputFlag
}

func (c labTrain) Run() error {
	must.Do(c.checkForLabModel())
	samples := c.read()
	return saveLabModel(must.Get(withProgress(func() (*lab.Model, error) { return lab.Train(samples, c.options()) })), c.Output)
}

type labAdd struct {
	labModel
	labSamples
	outputFlag
}

func (c labAdd) Run() error {
	must.Do(c.checkForLabModel())
	model, samples := must.Get(c.load()), c.read()
	grown := must.Get(withProgress(func() (*lab.Model, error) { return model.Add(samples) }))
	return saveLabModel(grown, c.Output)
}

type labDetect struct {
	labModel
	Texts   []string `arg:"" optional:"" help:"The texts; by default, the lines of standard input."`
	Explain bool     `help:"Print each text's explanation, as a line of JSON."`
}

func (c labDetect) Run() error {
	model := must.Get(c.load())
	answer := func(text string) error {
		if err := lab.CheckText(len(text)); err != nil {
			return err
		}
		if !utf8.ValidString(text) {
			return errors.New("this is not UTF-8 text; save it as UTF-8")
		}
		if c.Explain {
			return printJSON(os.Stdout, model.Explain(text, 5, 20))
		}
		result := model.Detect(text)
		_, err := fmt.Printf("%s\t%v\n", result.Tag, result.Confidence)
		return err
	}
	for _, text := range c.Texts {
		must.Do(answer(text))
	}
	lines := bufio.NewScanner(transform.NewReader(os.Stdin, unicode.BOMOverride(transform.Nop)))
	lines.Buffer(nil, table.MaxBytes)
	for number := 1; len(c.Texts) == 0 && lines.Scan(); number++ {
		if err := answer(lines.Text()); err != nil {
			return fmt.Errorf("line %d: %w", number, err)
		}
	}
	return lines.Err()
}

func printJSON(out io.Writer, value any) error {
	return json.MarshalEncode(jsontext.NewEncoder(out, jsontext.AllowInvalidUTF8(true)), value)
}

type labFeatures struct {
	labModel
	Top int `default:"10" help:"How many to list for each label."`
}

func (c labFeatures) Run() error {
	model := must.Get(c.load())
	for _, label := range model.Labels() {
		features := must.Get(model.Features(label, max(c.Top, 0)))
		fmt.Print(label)
		for _, feature := range features {
			fmt.Printf("\t%q", feature.Feature)
		}
		fmt.Println()
	}
	return nil
}

// labReport is the flag that chooses how a report is printed.
type labReport struct {
	JSON bool `help:"Print the whole report, with the confusion matrix and the errors."`
}

func (f labReport) print(report *metrics.Report, err error) error {
	if err != nil {
		return err
	}
	if f.JSON {
		return printJSON(os.Stdout, report)
	}
	out := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(out, "label\tsamples\tprecision\trecall\tF1")
	for _, label := range report.Labels {
		fmt.Fprintf(out, "%s\t%d\t%.1f\t%.1f\t%.1f\n", label.Label, label.Support, 100*label.Precision, 100*label.Recall, 100*label.F1)
	}
	fmt.Fprintf(out, "\naccuracy %.2f, macro F1 %.2f, false positive rate %.2g\n", 100*report.Accuracy, 100*report.MacroF1, report.FalsePositiveRate)
	return out.Flush()
}

type labEval struct {
	labModel
	labSamples
	labReport
}

func (c labEval) Run() error {
	model, samples := must.Get(c.load()), c.read()
	return c.print(withProgress(func() (*metrics.Report, error) { return model.Evaluate(samples) }))
}

type labCrossValidate struct {
	labSamples
	labMethod
	labReport
	Folds int `default:"5" help:"How many parts to cut the samples into."`
}

func (c labCrossValidate) Run() error {
	samples := c.read()
	return c.print(withProgress(func() (*metrics.Report, error) { return lab.CrossValidate(samples, c.options(), c.Folds) }))
}
