package main

import (
	"os"
	"path/filepath"
	"slices"

	"isogloss/scripts/model/corpus"
	"isogloss/scripts/model/figures"
	"isogloss/scripts/model/papers"
	"isogloss/scripts/model/ready"
	"isogloss/scripts/must"
	"isogloss/wasm/lab"
)

// labCorpus is the argument that names the corpus.
type labCorpus struct {
	Corpus string `arg:"" type:"existingdir" help:"The corpus folder."`
}

type labPapers struct {
	labCorpus
	Only []string `enum:"geometric,compositional,svm,few-shot,dialects,transfer,rounding,ready,adding" help:"Run these alone: ${enum}."`
	Plot string   `type:"path" placeholder:"FILE" help:"Also draw the few-shot curve to this SVG file."`
}

func (c labPapers) Run() error {
	if err := publish(papers.Run(corpus.Folder(c.Corpus), c.Only)...); err != nil || c.Plot == "" {
		return err
	}
	return figures.DrawFewShot(c.Plot)
}

type labRace struct{ labCorpus }

func (c labRace) Run() error { return publish(papers.TimeSVM(corpus.Folder(c.Corpus))) }

type labReady struct {
	labCorpus
	Only   []string `enum:"unilid,svm,geometric,compositional" help:"Make these alone: ${enum}."`
	Recipe string   `type:"existingfile" default:"models/lab.toml" help:"The recipe. The models and their credits go beside it."`
}

func (c labReady) Run() error {
	recipes := must.Get(ready.ReadRecipes(c.Recipe))
	folder, beside := corpus.Folder(c.Corpus), filepath.Dir(c.Recipe)
	for _, recipe := range recipes.Models {
		if len(c.Only) > 0 && !slices.Contains(c.Only, recipe.Method) {
			continue
		}
		samples := recipes.Samples(folder, recipe)
		model, err := withProgress(func() (*lab.Model, error) {
			return lab.Train(samples, lab.Options{Method: recipe.Method, Settings: []byte(recipe.Options)})
		})
		if err != nil {
			return err
		}
		must.Do(saveLabModel(model, filepath.Join(beside, recipe.Method+".lab.gz")))
	}
	credits := recipes.Credits(folder)
	return os.WriteFile(filepath.Join(beside, "lab-credits.md"), []byte(credits), 0o644)
}
