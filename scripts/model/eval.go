package main

import (
	"cmp"
	"encoding/json/v2"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"isogloss/scripts/model/detector"
	"isogloss/scripts/model/evaluate"
	"isogloss/scripts/model/figures"
	"isogloss/scripts/model/report"
	"isogloss/scripts/must"
)

type evalCommand struct {
	corpusFlag
	Profile string        `arg:"" type:"existingfile" help:"A gzipped profile."`
	Half    evaluate.Half `enum:"tuning,final,both" default:"tuning" help:"The half of each set to use. Choose between experiments on the tuning half only."`
	Full    bool          `help:"Also give accuracy by language and by kind of text, the weak labels, segment and prefer."`
}

func (c evalCommand) Run() error {
	d := must.Get(detector.ReadFile(c.Profile))
	sets := evaluate.Load(c.folder()).In(c.Half)
	figures.Print(report.Summary(report.Model{Name: filepath.Base(c.Profile), Detector: d}, c.folder(), sets, c.Half, c.Full)...)
	return nil
}

type reportCommand struct{ corpusFlag }

func (c reportCommand) Run() error {
	return figures.Publish(report.All(c.folder())...)
}

type setsCommand struct{ corpusFlag }

func (c setsCommand) Run() error {
	sets := evaluate.Load(c.folder())
	sets["queries"] = evaluate.Queries(sets[evaluate.Sentences])
	return printJSON(os.Stdout, sets)
}

type docsCommand struct {
	Tables string `arg:"" optional:"" help:"New tables, as a JSON object of their rows by name."`
	Print  bool   `help:"Only print the new tables."`
}

func (c docsCommand) Run() error {
	var tables []*figures.Table
	var byName map[string][][]string
	must.Do(json.Unmarshal([]byte(cmp.Or(c.Tables, "{}")), &byName))
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		tables = append(tables, &figures.Table{Name: name, Rows: byName[name]})
	}
	if !c.Print {
		return publish(tables...)
	}
	figures.Print(tables...)
	return nil
}

func publish(tables ...*figures.Table) error {
	figures.Print(tables...)
	return figures.Publish(tables...)
}
