package main

import (
	"os"
	"path/filepath"
	"slices"

	"isogloss/scripts/model/papers"
	"isogloss/scripts/model/ready"
	"isogloss/wasm/corpus"
	"isogloss/wasm/lab"
)

// labCorpus is the argument that names the corpus.
type labCorpus struct {
	Corpus string `arg:"" type:"existingdir" help:"The corpus folder."`
}

type labPapers struct {
	labCorpus
	Only []string `enum:"geometric,compositional,svm,few-shot,dialects,transfer,rounding,ready,adding" help:"Run these alone: ${enum}."`
	Plot string   `type:"path" placeholder:"FILE" help:"Draw the few-shot curve to this SVG file."`
}

func (c labPapers) Run() error {
	return papers.Run(corpus.Folder(c.Corpus), c.Only, c.Plot, os.Stdout)
}

type labRace struct{ labCorpus }

func (c labRace) Run() error { return papers.Race(corpus.Folder(c.Corpus), os.Stdout) }

type labReady struct {
	labCorpus
	Only   []string `enum:"unilid,svm,geometric,compositional" help:"Make these alone: ${enum}."`
	Recipe string   `type:"existingfile" default:"models/lab.toml" help:"The recipe. The models and their credits go beside it."`
}

func (c labReady) Run() error {
	recipes, err := ready.ReadRecipes(c.Recipe)
	if err != nil {
		return err
	}
	folder, beside := corpus.Folder(c.Corpus), filepath.Dir(c.Recipe)
	for _, recipe := range recipes.Models {
		if len(c.Only) > 0 && !slices.Contains(c.Only, recipe.Method) {
			continue
		}
		samples, err := recipes.Samples(folder, recipe)
		if err != nil {
			return err
		}
		model, err := lab.Train(samples, lab.Options{Method: recipe.Method, Settings: []byte(recipe.Options)}, labProgress())
		if err != nil {
			return err
		}
		if err := saveLabModel(model, filepath.Join(beside, recipe.Method+".lab.gz")); err != nil {
			return err
		}
	}
	credits, err := recipes.Credits(folder)
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(beside, "lab-credits.md"), []byte(credits), 0o644)
}
