package main

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/schollz/progressbar/v3"

	"isogloss/models"
	"isogloss/wasm/corpus"
	"isogloss/wasm/train"
)

type corpusFlag struct {
	Corpus string `required:"" type:"existingdir" help:"The corpus folder."`
}

func (f corpusFlag) folder() corpus.Folder { return corpus.Folder(f.Corpus) }

type trainCommand struct {
	corpusFlag
	Recipe string   `arg:"" type:"existingfile" help:"A recipe, such as models/standard.toml."`
	Output string   `short:"o" help:"Where to write the profile. By default, beside the recipe."`
	Set    []string `sep:"none" placeholder:"TOML" help:"Override a line of the recipe, as in --set 'Seed = 2'."`
}

func (c trainCommand) Run() error {
	if c.Output == "" {
		c.Output = strings.TrimSuffix(c.Recipe, filepath.Ext(c.Recipe)) + profileSuffix
	}
	if err := (outputFlag{c.Output}).checkForProfile(); err != nil {
		return err
	}
	content, err := os.ReadFile(c.Recipe)
	if err != nil {
		return err
	}
	recipe, err := train.ParseRecipe(append([]string{models.BaseRecipe, string(content)}, c.Set...)...)
	if err != nil {
		return err
	}
	reading := progressbar.Default(-1, "reading labels")
	material, err := train.Gather(c.folder(), recipe, func() { _ = reading.Add(1) })
	if err != nil {
		return err
	}
	_ = reading.Finish()
	return trainAndWrite(material, recipe, c.Output)
}

func trainAndWrite(material *train.Material, recipe *train.Recipe, path string) error {
	learning := progressbar.Default(recipe.TotalSpans(), "learning spans")
	draft, err := train.Train(material, recipe, func(spans int) { _ = learning.Add(spans) })
	if err != nil {
		return err
	}
	_ = learning.Finish()
	return draft.WriteFile(path)
}
