package train

import (
	"isogloss/wasm/labels"
	"isogloss/wasm/text"
	"isogloss/wasm/text/unicodedata"
	"isogloss/wasm/train/samples"
)

// plan returns a course for each writing of the material, in the order of their
// script numbers. Latin is always first, since links and markup are read in it.
func plan(material *Material, recipe *Recipe) []*course {
	var courses []*course
	var scripts []unicodedata.Script
	for i, writing := range labels.Writings {
		c := &course{
			TableRecipe: recipe.Tables[writing.Name()], recipe: recipe, material: material, writing: writing,
			script: text.Latin + uint8(len(courses)), others: material.Others[writing.Name()], keyboard: samples.Keyboards[writing.Name()],
		}
		c.subjects = material.subjectsIn(writing.Name())
		if recipe.JunkShare == 0 {
			c.keyboard = nil
		}
		if len(c.others) == 0 {
			c.Others = 0
		}
		if len(c.subjects) == 0 || c.Rows == 0 || c.classes() == 1 {
			c.Rows, c.Others, c.keyboard = 0, 0, nil
		}
		if i == 0 || len(c.subjects) > 0 {
			courses = append(courses, c)
			scripts = append(scripts, unicodedata.Script{Ranges: writing.Ranges, Spelled: i == 0 || c.Rows > 0})
		}
	}
	alphabet := unicodedata.Build(scripts)
	for _, c := range courses {
		c.alphabet = alphabet
	}
	return courses
}
