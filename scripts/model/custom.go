package main

import (
	"isogloss/models"
	"isogloss/scripts/model/detector"
	"isogloss/scripts/must"
	"isogloss/wasm/train"
	"isogloss/wasm/train/cut"
)

type cutCommand struct {
	outputFlag
	Profile   string   `arg:"" type:"existingfile" help:"A gzipped profile, such as models/standard.isogloss.gz."`
	Languages []string `arg:"" help:"The tags to keep."`
}

func (c cutCommand) Run() error {
	must.Do(c.checkForProfile())
	d := must.Get(detector.ReadFile(c.Profile))
	kept := must.Get(cut.Keep(d.Profile, c.Languages))
	return writeProfile(c.Output, kept)
}

type learnCommand struct {
	outputFlag
	labSamples
}

func (c learnCommand) Run() error {
	must.Do(c.checkForProfile())
	samples := c.read()
	recipe := models.Base()
	set := must.Get(train.FromSamples(samples, recipe))
	return trainAndWrite(set, recipe, c.Output)
}
