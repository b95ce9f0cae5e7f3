package main

import (
	"fmt"
	"os"

	"isogloss/scripts/model/report"
	"isogloss/wasm/detect"
	"isogloss/wasm/evaluate"
	"isogloss/wasm/model"
)

type evalCommand struct {
	corpusFlag
	Profile   string        `arg:"" type:"existingfile" help:"A gzipped profile."`
	Half      evaluate.Half `enum:"tuning,final,both" default:"tuning" help:"The half of each set to use. Choose between experiments on the tuning half only."`
	Languages bool          `help:"Also list each language's accuracy, on each ground."`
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
	_, err = fmt.Fprint(os.Stdout, report.Summary(report.Model{Name: c.Profile, Detector: detect.New(profile)}, sets, c.Languages))
	return err
}
