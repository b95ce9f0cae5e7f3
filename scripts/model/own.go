package main

import (
	"isogloss/models"
	"isogloss/wasm/cut"
	"isogloss/wasm/model"
	"isogloss/wasm/train"
)

type cutCommand struct {
	outputFlag
	Profile   string   `arg:"" type:"existingfile" help:"A gzipped profile, such as models/standard.isogloss.gz."`
	Languages []string `arg:"" help:"The tags to keep."`
}

func (c cutCommand) Run() error {
	if err := c.checkForProfile(); err != nil {
		return err
	}
	profile, err := model.ReadFile(c.Profile)
	if err != nil {
		return err
	}
	draft, err := cut.Keep(profile, c.Languages)
	if err != nil {
		return err
	}
	return draft.WriteFile(c.Output)
}

type learnCommand struct {
	outputFlag
	labSamples
}

func (c learnCommand) Run() error {
	if err := c.checkForProfile(); err != nil {
		return err
	}
	samples, err := c.read()
	if err != nil {
		return err
	}
	recipe, err := train.ParseRecipe(models.BaseRecipe)
	if err != nil {
		return err
	}
	material, err := train.Own(samples, recipe)
	if err != nil {
		return err
	}
	return trainAndWrite(material, recipe, c.Output)
}
