package main

import (
	"fmt"
	"path/filepath"

	"isogloss/scripts/model/report"
	"isogloss/wasm/detect"
	"isogloss/wasm/evaluate"
	"isogloss/wasm/model"
)

type evalCommand struct {
	corpusFlag
	Profile string        `arg:"" type:"existingfile" help:"A gzipped profile."`
	Half    evaluate.Half `enum:"tuning,final,both" default:"tuning" help:"The half of each set to use. Choose between experiments on the tuning half only."`
	Full    bool          `help:"Also give accuracy by language and by kind of text, the weak labels, segment and prefer."`
}

func (c evalCommand) Run() error {
	profile, err := model.ReadFile(c.Profile)
	if err != nil {
		return err
	}
	sets, err := evaluate.Load(c.folder(), c.Half)
	if err != nil {
		return err
	}
	summary, err := report.Summary(report.Model{Name: filepath.Base(c.Profile), Detector: detect.New(profile)}, c.folder(), sets, c.Half, c.Full)
	fmt.Print(summary)
	return err
}

type reportCommand struct {
	corpusFlag
	Peers string `default:"build/peers" help:"The folder of the peers' answers, which scripts/bench writes."`
}

func (c reportCommand) Run() error { return report.WriteDocs(c.folder(), c.Peers) }
