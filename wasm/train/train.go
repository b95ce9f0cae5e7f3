// Package train makes profiles.
//
//	recipe, err := train.ParseRecipe(standard)
//	set, err := gather.TrainingSet(folder, recipe, func() {})
//	result, err := train.Train(set, recipe, func(spans int) {})
//
// Each script group gets a table of its own, trained on random spans of its labels'
// text. Spans go through the scanner and the hashes that the kernel uses.
package train

import (
	"fmt"
	"math"
	"strings"
	"sync"

	"isogloss/wasm/kernel/profile"
	"isogloss/wasm/labels"
	"isogloss/wasm/train/draft"
)

// Train makes a profile. It reports spans as they are learnt, from several goroutines.
func Train(set *TrainingSet, recipe *Recipe, progress func(spans int)) (*draft.Profile, error) {
	jobs := plan(set, recipe)
	result := &draft.Profile{Reliable: float32(recipe.Reliable), Alphabet: jobs[0].alphabet, Tables: make([]draft.Table, len(jobs))}
	numbers := map[[2]string]int16{}
	for number, label := range set.Labels {
		numbers[[2]string{label.Tag, label.Script}] = int16(number)
		result.Names = append(result.Names, namesOf(label.Label))
	}
	for i, j := range jobs {
		if j.Rows == 0 && len(j.labels) > 1 {
			return nil, fmt.Errorf("%d labels are written in %s, so the recipe needs Tables.%[2]s", len(j.labels), j.group.Name())
		}
		result.Tables[i] = draft.Table{Density: int(j.group.Density), Classes: j.draftClasses(numbers)}
	}
	// Latin takes longest, so the other script groups take turns beside it.
	var workers sync.WaitGroup
	for _, turn := range [][2]int{{0, 1}, {1, len(jobs)}} {
		workers.Go(func() {
			for i := turn[0]; i < turn[1]; i++ {
				if jobs[i].Rows > 0 {
					jobs[i].fill(&result.Tables[i], progress)
				}
			}
		})
	}
	workers.Wait()
	return result, nil
}

func namesOf(label labels.Label) draft.Names {
	names := draft.Names{
		profile.FieldTag: label.Tag, profile.FieldScript: label.Script, profile.FieldISO6393: label.ISO6393,
		profile.FieldAliases: strings.Join(label.Aliases, " "), profile.FieldQualifiers: strings.Join(label.Qualifiers, " "),
		profile.FieldName: label.Name, profile.FieldNativeName: label.NativeName,
	}
	if label.ScriptGroup().RightToLeft {
		names[profile.FieldDirection] = "rtl"
	}
	return names
}

// priors returns each class's prior when detecting, as a natural logarithm.
func (j *tableJob) priors() []float64 {
	var priors []float64
	for _, label := range j.labels {
		priors = append(priors, j.recipe.Priors[label.Popularity]+j.recipe.Boosts[label.Tag])
	}
	if j.keyboard != nil {
		priors = append(priors, j.recipe.JunkPrior)
	}
	for range j.Others {
		priors = append(priors, j.recipe.OtherPrior-math.Log(float64(j.Others)))
	}
	return priors
}

func (j *tableJob) draftClasses(numbers map[[2]string]int16) []draft.Class {
	var classes []draft.Class
	for number, prior := range j.priors() {
		class := profile.Class{Label: profile.Other, Prior: int16(prior / math.Ln2 * profile.PriorUnit)}
		if number < len(j.labels) {
			label := j.labels[number]
			class.Label = numbers[[2]string{label.Tag, label.Script}]
			class.NeedsIdeograph = strings.HasPrefix(label.Script, "Han")
		} else if number < j.firstOther() || j.recipe.OtherIsUnd {
			class.Label = profile.Junk
		}
		classes = append(classes, draft.Class{Class: class})
	}
	return classes
}

// fill trains and calibrates a table.
func (j *tableJob) fill(table *draft.Table, progress func(spans int)) {
	table.WeightBits, table.RowBytes, table.KeyBits = j.recipe.WeightBits, j.Width/8, j.keyBits()
	n, unit := j.fit(table, progress)
	table.Rows = n.signs()
	for knot, inverseTemperature := range j.calibrate(n) {
		table.Scales[knot] = float32(inverseTemperature * j.scale(knotKeys(knot)) * unit / math.Ln2)
	}
}
