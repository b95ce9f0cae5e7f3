package train

import (
	"isogloss/wasm/kernel/text"
	"isogloss/wasm/labels"
	"isogloss/wasm/train/samples"
	"isogloss/wasm/train/unicodedata"
)

// plan returns a tableJob for each script group of the training set, in the order of their
// script numbers. Latin is always first, since links and markup are read in it.
func plan(set *TrainingSet, recipe *Recipe) []*tableJob {
	var jobs []*tableJob
	var scripts []unicodedata.Script
	for i, group := range labels.ScriptGroups {
		j := &tableJob{
			TableRecipe: recipe.Tables[group.Name()], recipe: recipe, set: set, group: group,
			script: text.Latin + uint8(len(jobs)), others: set.Others[group.Name()], keyboard: samples.Keyboards[group.Name()],
		}
		j.labels = set.labelsIn(group.Name())
		if recipe.JunkShare == 0 {
			j.keyboard = nil
		}
		if len(j.others) == 0 {
			j.Others = 0
		}
		if len(j.labels) == 0 || j.Rows == 0 || j.classes() == 1 {
			j.Rows, j.Others, j.keyboard = 0, 0, nil
		}
		if i == 0 || len(j.labels) > 0 {
			jobs = append(jobs, j)
			scripts = append(scripts, unicodedata.Script{Ranges: group.Ranges, Folded: i == 0 || j.Rows > 0})
		}
	}
	alphabet := unicodedata.Build(scripts)
	for _, j := range jobs {
		j.alphabet = alphabet
	}
	return jobs
}
