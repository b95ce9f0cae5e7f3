package train

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"isogloss/wasm/kernel/profile"
	"isogloss/wasm/labels"
	"isogloss/wasm/table"
)

// minScriptShare is the share of a label's rows that makes a script one of its own.
const minScriptShare = 0.1

// FromSamples makes a training set of a user's samples, and gives the recipe tables to suit it.
// A label that is written in two scripts becomes two, under one tag.
func FromSamples(samples []table.Sample, recipe *Recipe) (*TrainingSet, error) {
	lines := map[string]map[string][]string{}
	for _, sample := range samples {
		group, _ := labels.ScriptGroupOf(sample.Text)
		for _, name := range sample.Labels {
			if lines[name] == nil {
				lines[name] = map[string][]string{}
			}
			lines[name][group.Name()] = append(lines[name][group.Name()], sample.Text)
		}
	}
	if err := checkNames(slices.Sorted(maps.Keys(lines))); err != nil {
		return nil, err
	}
	set, bytes := new(TrainingSet), map[string]int{}
	for _, name := range slices.Sorted(maps.Keys(lines)) {
		before, rows := len(set.Labels), len(slices.Concat(slices.Collect(maps.Values(lines[name]))...))
		for _, group := range slices.Sorted(maps.Keys(lines[name])) {
			own := lines[name][group]
			b := &LabelBuilder{CountExponent: recipe.CountExponent}
			b.AddLines(own, 1)
			if label := b.Build(customLabel(name, group, own)); label.Text != nil && float64(len(own)) >= minScriptShare*float64(rows) {
				set.Labels = append(set.Labels, label)
				bytes[group] += len(strings.Join(own, " "))
			}
		}
		if len(set.Labels) == before {
			return nil, fmt.Errorf("the label %q has too few words in any script that Isogloss knows", name)
		}
	}
	// With little text, every word that is new would look like junk.
	recipe.JunkShare = 0
	recipe.Tables = map[string]TableRecipe{}
	for group, size := range bytes {
		recipe.Tables[group] = customTable(set, group, size)
	}
	return set, nil
}

func checkNames(names []string) error {
	if len(names) < 2 {
		return errors.New("the file needs at least two labels")
	}
	if len(names) >= profile.MaxTableClasses {
		return fmt.Errorf("the file has %d labels, and the limit is %d: is the label column the right one?", len(names), profile.MaxTableClasses-1)
	}
	for _, name := range names {
		if name == "und" || strings.ContainsFunc(name, unicode.IsControl) {
			return fmt.Errorf("%q cannot be a label: rename it", name)
		}
	}
	return nil
}

// customLabel takes the names and aliases of a known language, and keeps the tag as given.
func customLabel(name, group string, lines []string) labels.Label {
	label, isKnown := labels.Find(name)
	if !isKnown || label.ScriptGroup().Name() != group {
		label = labels.Label{Script: group, Name: name}
		isKana := func(r rune) bool { return unicode.In(r, unicode.Hiragana, unicode.Katakana) }
		if group == "Hani" && strings.ContainsFunc(strings.Join(lines, ""), isKana) {
			label.Script = "Jpan"
		}
	}
	label.Tag, label.Popularity = name, neutralPopularity
	return label
}

// neutralPopularity is the rank whose prior is neutral.
const neutralPopularity = 3

func customTable(set *TrainingSet, group string, bytes int) TableRecipe {
	classes := len(set.labelsIn(group))
	table := TableRecipe{
		Rows: max(2000, min(bytes/8, 40000)), Width: 16, Orders: []int{2, 3, 4},
		Spans: max(0.2, min(float64(bytes)/5e5, 10)), RateScale: 0.4,
	}
	if classes > 16 {
		table.Width, table.RateScale = 64, 0.7
	}
	if group == "Hani" {
		table.Orders = []int{1, 1, 2}
	}
	return table
}
