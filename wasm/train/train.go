// Package train makes profiles.
//
//	recipe, err := train.ParseRecipe(standard)
//	material, err := train.Gather(folder, recipe, func() {})
//	draft, err := train.Train(material, recipe, func(spans int) {})
//
// Each writing gets a table of its own, trained on random spans of its labels'
// text. Spans go through the scanner and the hashes that the kernel uses.
package train

import (
	"fmt"
	"math"
	"strings"
	"sync"

	"isogloss/wasm/labels"
	"isogloss/wasm/model"
)

// Train makes a profile. It reports spans as they are learnt, from several goroutines.
func Train(material *Material, recipe *Recipe, progress func(spans int)) (*model.Draft, error) {
	courses := plan(material, recipe)
	draft := &model.Draft{Reliable: float32(recipe.Reliable), Alphabet: courses[0].alphabet, Tables: make([]model.DraftTable, len(courses))}
	numbers := map[[2]string]int16{}
	for number, subject := range material.Subjects {
		numbers[[2]string{subject.Tag, subject.Script}] = int16(number)
		draft.Names = append(draft.Names, namesOf(subject.Label))
	}
	for i, c := range courses {
		if c.Rows == 0 && len(c.subjects) > 1 {
			return nil, fmt.Errorf("%d labels are written in %s, so the recipe needs Tables.%[2]s", len(c.subjects), c.writing.Name())
		}
		draft.Tables[i] = model.DraftTable{Density: int(c.writing.Density), Classes: c.draftClasses(numbers)}
	}
	// Latin takes longest, so the other writings take turns beside it.
	var group sync.WaitGroup
	for _, turn := range [][2]int{{0, 1}, {1, len(courses)}} {
		group.Go(func() {
			for i := turn[0]; i < turn[1]; i++ {
				if courses[i].Rows > 0 {
					courses[i].fill(&draft.Tables[i], progress)
				}
			}
		})
	}
	group.Wait()
	return draft, nil
}

func namesOf(label labels.Label) model.Names {
	names := model.Names{
		model.FieldTag: label.Tag, model.FieldScript: label.Script, model.FieldISO6393: label.ISO6393,
		model.FieldAliases: strings.Join(label.Aliases, " "), model.FieldQualifiers: strings.Join(label.Qualifiers, " "),
		model.FieldName: label.Name, model.FieldNativeName: label.NativeName,
	}
	if label.Writing().RightToLeft {
		names[model.FieldDirection] = "rtl"
	}
	return names
}

// priors returns each class's prior when detecting, as a natural logarithm.
func (c *course) priors() []float64 {
	var priors []float64
	for _, subject := range c.subjects {
		priors = append(priors, c.recipe.Priors[subject.Popularity]+c.recipe.Boosts[subject.Tag])
	}
	if c.keyboard != nil {
		priors = append(priors, c.recipe.JunkPrior)
	}
	for range c.Others {
		priors = append(priors, c.recipe.OtherPrior-math.Log(float64(c.Others)))
	}
	return priors
}

func (c *course) draftClasses(numbers map[[2]string]int16) []model.DraftClass {
	var classes []model.DraftClass
	for number, prior := range c.priors() {
		class := model.Class{Label: model.Other, Prior: int16(prior / math.Ln2 * model.PriorUnit)}
		if number < len(c.subjects) {
			subject := c.subjects[number]
			class.Label = numbers[[2]string{subject.Tag, subject.Script}]
			class.NeedsIdeograph = strings.HasPrefix(subject.Script, "Han")
		} else if number < c.firstOther() || c.recipe.OtherIsUnd {
			class.Label = model.Junk
		}
		classes = append(classes, model.DraftClass{Class: class})
	}
	return classes
}

// fill trains and calibrates a table.
func (c *course) fill(table *model.DraftTable, progress func(spans int)) {
	table.WeightBits, table.RowBytes, table.KeyBits = c.recipe.WeightBits, c.Width/8, c.keyBits()
	n, unit := c.fit(table, progress)
	table.Rows = n.signs()
	for knot, boldness := range c.calibrate(n) {
		table.Scales[knot] = float32(boldness * c.scale(knotKeys(knot)) * unit / math.Ln2)
	}
}
