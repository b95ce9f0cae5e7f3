package gather

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"isogloss/scripts/model/corpus"
	"isogloss/wasm/labels"
	"isogloss/wasm/train"
)

// A source is a file of a label's, and how to read it.
type source struct {
	corpus.File
	// hasLabels is set for sentences of several labels, each after its label and a tab.
	hasLabels bool
	rewrite   func(index int, line string) string
}

// sourcesOf lists a label's own files, and those that the recipe gives it.
func sourcesOf(folder corpus.Folder, recipe *train.Recipe, label labels.Label) (sources []source) {
	addFiles := func(tag string, rewrite func(int, string) string) {
		from, _ := labels.Find(tag)
		for _, file := range folder.Files(from.Corpus) {
			sources = append(sources, source{File: file, rewrite: rewrite})
		}
	}
	addFiles(label.Tag, nil)
	for _, tag := range slices.Sorted(maps.Keys(recipe.Merged)) {
		if recipe.Merged[tag] == label.Tag {
			addFiles(tag, nil)
		}
	}
	if romanisation, isDerived := recipe.Romanised[label.Tag]; isDerived {
		addFiles(romanisation.From, romanisation.Rewriter())
	}
	for _, name := range slices.Sorted(maps.Keys(recipe.Extra)) {
		if extra := recipe.Extra[name]; slices.Contains(extra.Labels, label.Tag) {
			file := corpus.File{Source: name, Path: strings.ReplaceAll(extra.Path, "{tag}", label.Tag), IsWordList: extra.IsWordList}
			sources = append(sources, source{File: file, hasLabels: !extra.IsWordList})
		}
	}
	return sources
}

// Label reads all the sources of one label.
func Label(folder corpus.Folder, recipe *train.Recipe, label labels.Label) (*train.LabelBuilder, error) {
	builder := &train.LabelBuilder{CountExponent: recipe.CountExponent}
	for _, s := range sourcesOf(folder, recipe, label) {
		all, err := folder.Lines(s.Path)
		if err != nil {
			return nil, err
		}
		lines := all[:0]
		for i, line := range all {
			if s.rewrite != nil {
				line = s.rewrite(i, line)
			}
			if !s.hasLabels {
				lines = append(lines, line)
			} else if text, isOwn := strings.CutPrefix(line, label.Corpus+"\t"); isOwn {
				lines = append(lines, text)
			}
		}
		if !s.IsWordList {
			builder.AddLines(lines, weight(recipe, label.Tag, s.Source))
			continue
		}
		words, counts, err := corpus.Counts(lines)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", s.Path, err)
		}
		builder.AddWords(words, counts, weight(recipe, label.Tag, s.Source))
	}
	return builder, nil
}

func weight(recipe *train.Recipe, tag, source string) float64 {
	for _, key := range []string{tag + "/" + source, source} {
		if weight, isSet := recipe.Sources[key]; isSet {
			return weight
		}
	}
	return 1
}
