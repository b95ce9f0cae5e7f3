package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"isogloss/wasm/lab"
	"isogloss/wasm/method"
	"isogloss/wasm/table"
)

// labSamples are the arguments that name labelled texts.
type labSamples struct {
	File  string `arg:"" type:"existingfile" help:"CSV, TSV, JSON, JSON Lines or fastText lines; gzipped if it ends in .gz."`
	Label string `help:"The name or number of the column of labels."`
	Text  string `help:"The name or number of the column of texts."`
}

func (a labSamples) read() ([]lab.Sample, error) {
	file, err := os.Open(a.File)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	in := io.Reader(file)
	name, gzipped := strings.CutSuffix(a.File, ".gz")
	if gzipped {
		if in, err = gzip.NewReader(file); err != nil {
			return nil, fmt.Errorf("%s is not gzipped, though its name says so: %w", a.File, err)
		}
	}
	data, err := io.ReadAll(io.LimitReader(in, table.MaxBytes+1))
	if err != nil {
		return nil, err
	}
	t, err := table.Read(data, name, method.Meter{})
	if err != nil {
		return nil, err
	}
	if len(t.Skipped) > 0 {
		fmt.Fprintf(os.Stderr, "Skipped titles and repeated headers: %d, the first on line %d\n", len(t.Skipped), t.Skipped[0])
	}
	samples, err := t.Samples(a.Label, a.Text, method.Meter{})
	if err != nil {
		return nil, err
	}
	if fault, ok := errors.AsType[lab.SampleError](lab.CheckSamples(samples)); ok {
		return nil, fmt.Errorf("line %d: %w", t.Lines[fault.Index], fault.Err)
	}
	return samples, nil
}

// labModel is the argument that names a model.
type labModel struct {
	Model string `arg:"" type:"existingfile" help:"A .lab.gz file."`
}

func (a labModel) load() (*lab.Model, error) {
	file, err := os.Open(a.Model)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return lab.Load(file, method.Meter{})
}

func (f outputFlag) checkForLabModel() error {
	return f.check("lab model", ".lab.gz", func() error {
		_, err := labModel{f.Output}.load()
		return err
	})
}

// saveLabModel writes beside the path first, so that a failure leaves an older model whole.
func saveLabModel(model *lab.Model, path string) error {
	var saved bytes.Buffer
	if err := model.Save(&saved, method.Meter{}); err != nil {
		return err
	}
	if err := os.WriteFile(path+".part", saved.Bytes(), 0o644); err != nil {
		return err
	}
	if err := os.Rename(path+".part", path); err != nil {
		return err
	}
	fmt.Printf("%s: %d labels, %d bytes, %s\n", filepath.Base(path), len(model.Labels()), saved.Len(), model.Settings())
	return nil
}
