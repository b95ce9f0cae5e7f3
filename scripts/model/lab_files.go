package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"isogloss/scripts/model/gzipfile"
	"isogloss/scripts/must"
	"isogloss/wasm/lab"
	"isogloss/wasm/table"
)

// labSamples are the arguments that name labelled texts.
type labSamples struct {
	File  string `arg:"" type:"existingfile" help:"CSV, TSV, JSON, JSON Lines or fastText lines, gzipped or not."`
	Label string `help:"The name or number of the column of labels."`
	Text  string `help:"The name or number of the column of texts."`
}

func (a labSamples) read() []lab.Sample {
	t := must.Get(table.Read(must.Get(gzipfile.ReadAtMost(a.File, table.MaxBytes+1)), strings.TrimSuffix(a.File, ".gz")))
	if len(t.Skipped) > 0 {
		fmt.Fprintf(os.Stderr, "Skipped titles and repeated headers: %d, the first on line %d\n", len(t.Skipped), t.Skipped[0])
	}
	samples := must.Get(t.Samples(a.Label, a.Text))
	if fault, ok := errors.AsType[lab.SampleError](lab.CheckSamples(samples)); ok {
		must.Do(fmt.Errorf("line %d: %w", t.Lines[fault.Index], fault.Err))
	}
	return samples
}

// labModel is the argument that names a model.
type labModel struct {
	Model string `arg:"" type:"existingfile" help:"A .lab.gz file."`
}

func (a labModel) load() (*lab.Model, error) {
	file, err := gzipfile.ReadAtMost(a.Model, lab.MaxFileBytes+1)
	if err != nil {
		return nil, err
	}
	return lab.Decode(file)
}

func (f outputFlag) checkForLabModel() error {
	return f.check("lab model", ".lab.gz", func() error {
		_, err := labModel{f.Output}.load()
		return err
	})
}

func saveLabModel(model *lab.Model, path string) error {
	var saved bytes.Buffer
	must.Do(model.Save(&saved))
	must.Do(writeFile(path, saved.Bytes()))
	fmt.Printf("%s: %d labels, %d bytes, %s\n", filepath.Base(path), len(model.Labels()), saved.Len(), model.Settings())
	return nil
}
