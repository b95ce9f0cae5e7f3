package main

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/schollz/progressbar/v3"

	"isogloss/models"
	"isogloss/scripts/model/corpus"
	"isogloss/scripts/model/gather"
	"isogloss/scripts/must"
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
	must.Do((outputFlag{c.Output}).checkForProfile())
	content := must.Get(os.ReadFile(c.Recipe))
	recipe := must.Get(train.ParseRecipe(append([]string{models.BaseRecipe, string(content)}, c.Set...)...))
	reading := progressbar.Default(-1, "reading labels")
	set := must.Get(gather.TrainingSet(c.folder(), recipe, func() { _ = reading.Add(1) }))
	_ = reading.Finish()
	return trainAndWrite(set, recipe, c.Output)
}

func trainAndWrite(set *train.TrainingSet, recipe *train.Recipe, path string) error {
	learning := progressbar.Default(recipe.TotalSpans(), "learning spans")
	trained := must.Get(train.Train(set, recipe, func(spans int) { _ = learning.Add(spans) }))
	_ = learning.Finish()
	return writeProfile(path, trained)
}
