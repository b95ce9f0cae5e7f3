package train

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"isogloss/wasm/labels"
	"isogloss/wasm/model"
	"isogloss/wasm/table"
)

// leastScriptShare is the share of a label's rows that makes a script one of its own.
const leastScriptShare = 0.1

// Own makes material of a user's samples, and gives the recipe tables to suit it.
// A label that is written in two scripts becomes two, under one tag.
func Own(samples []table.Sample, recipe *Recipe) (*Material, error) {
	lines := map[string]map[string][]string{}
	for _, sample := range samples {
		writing, _ := labels.WritingOf(sample.Text)
		for _, name := range sample.Labels {
			if lines[name] == nil {
				lines[name] = map[string][]string{}
			}
			lines[name][writing.Name()] = append(lines[name][writing.Name()], sample.Text)
		}
	}
	if err := checkNames(slices.Sorted(maps.Keys(lines))); err != nil {
		return nil, err
	}
	material, bytes := new(Material), map[string]int{}
	for _, name := range slices.Sorted(maps.Keys(lines)) {
		before, rows := len(material.Subjects), len(slices.Concat(slices.Collect(maps.Values(lines[name]))...))
		for _, writing := range slices.Sorted(maps.Keys(lines[name])) {
			own := lines[name][writing]
			g := &gathering{flatness: recipe.Flatness}
			g.addLines(own, 1)
			if subject := g.subject(ownLabel(name, writing, own)); subject.Text != nil && float64(len(own)) >= leastScriptShare*float64(rows) {
				material.Subjects = append(material.Subjects, subject)
				bytes[writing] += len(strings.Join(own, " "))
			}
		}
		if len(material.Subjects) == before {
			return nil, fmt.Errorf("the label %q has too few words in any script that Isogloss knows", name)
		}
	}
	// With little text, every word that is new would look like junk.
	recipe.JunkShare = 0
	recipe.Tables = map[string]TableRecipe{}
	for writing, size := range bytes {
		recipe.Tables[writing] = ownTable(material, writing, size)
	}
	return material, nil
}

func checkNames(names []string) error {
	if len(names) < 2 {
		return errors.New("the file needs at least two labels")
	}
	if len(names) >= model.MaxTableClasses {
		return fmt.Errorf("the file has %d labels, and the limit is %d: is the label column the right one?", len(names), model.MaxTableClasses-1)
	}
	for _, name := range names {
		if name == "und" || strings.ContainsFunc(name, unicode.IsControl) {
			return fmt.Errorf("%q cannot be a label: rename it", name)
		}
	}
	return nil
}

// ownLabel takes the names and aliases of a known language, and keeps the tag as given.
func ownLabel(name, writing string, lines []string) labels.Label {
	label, isKnown := labels.Find(name)
	if !isKnown || label.Writing().Name() != writing {
		label = labels.Label{Script: writing, Name: name}
		isKana := func(r rune) bool { return unicode.In(r, unicode.Hiragana, unicode.Katakana) }
		if writing == "Hani" && strings.ContainsFunc(strings.Join(lines, ""), isKana) {
			label.Script = "Jpan"
		}
	}
	label.Tag, label.Popularity = name, ownPopularity
	return label
}

// ownPopularity is the rank whose prior is neutral.
const ownPopularity = 3

func ownTable(material *Material, writing string, bytes int) TableRecipe {
	classes := len(material.subjectsIn(writing))
	table := TableRecipe{
		Rows: max(2000, min(bytes/8, 40000)), Width: 16, Orders: []int{2, 3, 4},
		Spans: max(0.2, min(float64(bytes)/5e5, 10)), Pace: 0.4,
	}
	if classes > 16 {
		table.Width, table.Pace = 64, 0.7
	}
	if writing == "Hani" {
		table.Orders = []int{1, 1, 2}
	}
	return table
}
