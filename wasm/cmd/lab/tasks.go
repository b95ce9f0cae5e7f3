//go:build js && wasm

package main

import (
	"bufio"
	"encoding/json/jsontext"

	"isogloss/wasm/lab"
	"isogloss/wasm/metrics"
	"isogloss/wasm/table"
)

// tasks are what a job can do. Each reads its input in the order in which lab.ts writes it.
var tasks = map[string]func(*job) (any, error){
	"train":         train,
	"crossValidate": crossValidate,
	"add":           add,
	"evaluate":      evaluate,
	"save":          save,
	"load":          load,
	"readTable":     readTable,
	"readSamples":   readSamples,
	"writeTable":    writeTable,
}

func (j *job) optionsAndSamples() (lab.Options, []lab.Sample, error) {
	options, err := lab.ParseOptions(j.bytes())
	if err != nil {
		return options, nil, err
	}
	options.Tokenizer = j.string()
	samples, err := j.samples()
	return options, samples, err
}

func (j *job) samples() ([]lab.Sample, error) {
	var limits lab.LimitChecker
	var samples []lab.Sample
	for range j.number() {
		sample := lab.Sample{Labels: j.strings(), Text: j.string()}
		if err := limits.Add(sample); err != nil {
			return nil, err
		}
		samples = append(samples, sample)
	}
	return samples, nil
}

// A description tells JavaScript about a model.
type description struct {
	Handle   int32          `json:"handle"`
	Method   string         `json:"method"`
	Labels   []string       `json:"labels"`
	CanAdd   bool           `json:"canAdd"`
	Settings jsontext.Value `json:"settings"`
}

func describe(model *lab.Model, err error) (any, error) {
	if err != nil {
		return nil, err
	}
	return description{models.add(model), model.Method(), model.Labels(), model.CanAdd(), jsontext.Value(model.Settings())}, nil
}

func train(j *job) (any, error) {
	options, samples, err := j.optionsAndSamples()
	if err != nil {
		return nil, err
	}
	return describe(lab.Train(samples, options))
}

func add(j *job) (any, error) {
	samples, err := j.samples()
	if err != nil {
		return nil, err
	}
	return describe(j.model.Add(samples))
}

func crossValidate(j *job) (any, error) {
	folds := j.number()
	options, samples, err := j.optionsAndSamples()
	if err != nil {
		return nil, err
	}
	return j.report(lab.CrossValidate(samples, options, folds))
}

func evaluate(j *job) (any, error) {
	samples, err := j.samples()
	if err != nil {
		return nil, err
	}
	return j.report(j.model.Evaluate(samples))
}

// report sends the long lists of a report in pieces: the rows of the confusion matrix, then the errors.
func (j *job) report(report *metrics.Report, err error) (any, error) {
	if err != nil {
		return nil, err
	}
	j.sendList(len(report.Confusion), func(batch []byte, i int) []byte { return appendJSON(batch, report.Confusion[i]) })
	j.sendList(len(report.Errors), func(batch []byte, i int) []byte { return appendJSON(batch, report.Errors[i]) })
	report.Confusion, report.Errors = nil, nil
	return report, nil
}

func save(j *job) (any, error) {
	out := bufio.NewWriterSize(j, batchBytes)
	if err := j.model.Save(out); err != nil {
		return nil, err
	}
	return nil, out.Flush()
}

func load(j *job) (any, error) { return describe(lab.Decode(j.bytes())) }

func (j *job) table() (*table.Table, error) {
	name := j.string()
	return table.Read(j.bytes(), name)
}

func readTable(j *job) (any, error) {
	t, err := j.table()
	if err != nil {
		return nil, err
	}
	j.sendList(len(t.Rows), func(batch []byte, i int) []byte { return table.AppendJSONList(batch, t.Rows[i]) })
	return map[string]any{"columns": t.Columns, "format": t.Format, "skipped": t.Skipped}, nil
}

func readSamples(j *job) (any, error) {
	label, text := j.string(), j.string()
	t, err := j.table()
	if err != nil {
		return nil, err
	}
	samples, err := t.Samples(label, text)
	j.sendList(len(samples), func(batch []byte, i int) []byte {
		if batch = append(batch, `{"label":`...); len(samples[i].Labels) == 1 {
			batch = table.AppendJSONString(batch, samples[i].Labels[0])
		} else {
			batch = table.AppendJSONList(batch, samples[i].Labels)
		}
		return append(table.AppendJSONString(append(batch, `,"text":`...), samples[i].Text), '}')
	})
	return nil, err
}

func writeTable(j *job) (any, error) {
	columns := make([]table.Column, j.number())
	for i := range columns {
		columns[i] = table.Column{Name: j.string(), Numeric: j.number() == 1, Values: j.strings()}
	}
	t, err := j.table()
	if err != nil {
		return nil, err
	}
	out, err := t.Write(columns...)
	if err != nil {
		return nil, err
	}
	_, err = j.Write(out.Data)
	return map[string]any{"format": out.Format, "added": out.Added, "escaped": out.Escaped}, err
}
