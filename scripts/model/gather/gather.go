// Package gather reads from the corpus the training set that a recipe asks for.
package gather

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"isogloss/scripts/model/corpus"
	"isogloss/wasm/labels"
	"isogloss/wasm/train"
	"isogloss/wasm/train/samples"
)

// TrainingSet reads every label that the recipe needs, and calls done after each.
func TrainingSet(folder corpus.Folder, recipe *train.Recipe, done func()) (*train.TrainingSet, error) {
	all := slices.DeleteFunc(slices.Clone(labels.All()), func(label labels.Label) bool {
		return recipe.Merged[label.Tag] != "" || slices.Contains(recipe.OptIn, label.Tag) && !isAnswer(recipe, label)
	})
	data := make([]train.LabelData, len(all))
	var readers errgroup.Group
	readers.SetLimit(runtime.GOMAXPROCS(0))
	for i, label := range all {
		readers.Go(func() error {
			defer done()
			data[i].Label = label
			if _, hasTable := recipe.Tables[label.ScriptGroup().Name()]; !hasTable && label.Tag != recipe.MixedIn {
				return nil
			}
			builder, err := Label(folder, recipe, label)
			if err != nil {
				return err
			}
			data[i] = builder.Build(label)
			if data[i].Text == nil && isAnswer(recipe, label) {
				return fmt.Errorf("%s has no training text for %s", folder, label.Corpus)
			}
			return nil
		})
	}
	if err := readers.Wait(); err != nil {
		return nil, err
	}
	set := &train.TrainingSet{Others: map[string][]*samples.Language{}}
	for _, label := range data {
		isNeighbour := func(other train.LabelData) bool { return other.Tag == recipe.Neighbours[label.Tag] }
		if at := slices.IndexFunc(data, isNeighbour); at >= 0 && label.Text != nil {
			label.Text.Neighbour = data[at].Text
		}
		add(set, recipe, label)
	}
	return set, addUnlabelled(set, folder, recipe)
}

// isAnswer reports whether the model is to have a label.
func isAnswer(recipe *train.Recipe, label labels.Label) bool {
	if len(recipe.Labels) > 0 {
		return slices.Contains(recipe.Labels, label.Tag)
	}
	return label.Popularity >= recipe.MinPopularity && !slices.Contains(recipe.OptIn, label.Tag)
}

// add makes a language a label or an other, and a source of mixed-in words and names.
func add(set *train.TrainingSet, recipe *train.Recipe, label train.LabelData) {
	hasVariety := slices.ContainsFunc(recipe.Labels, func(tag string) bool { return strings.HasPrefix(tag, label.Tag+"-") })
	if isAnswer(recipe, label.Label) {
		set.Labels = append(set.Labels, label)
	} else if group := label.ScriptGroup().Name(); label.Text != nil && !hasVariety {
		// Popular languages turn up more often, so they are listed more often.
		for range 1 + label.Popularity*label.Popularity {
			set.Others[group] = append(set.Others[group], label.Text, label.Text)
		}
	}
	if label.Tag == recipe.MixedIn {
		set.MixedIn = label.Text
	}
	if label.Script == "Latn" && label.Popularity >= recipe.NamePopularity && label.Text != nil {
		set.Names = append(set.Names, slices.Repeat([]*samples.Language{label.Text}, cmp.Or(recipe.NameWeights[label.Tag], 1))...)
	}
}

// addUnlabelled adds the word lists of languages that the corpus has no label for.
func addUnlabelled(set *train.TrainingSet, folder corpus.Folder, recipe *train.Recipe) error {
	rows, err := folder.Rows("train/other-languages.tsv.gz")
	if err != nil {
		return err
	}
	lists := map[string][]string{}
	for _, row := range rows {
		lists[row.Label] = append(lists[row.Label], row.Text)
	}
	for _, code := range slices.Sorted(maps.Keys(lists)) {
		words, counts, err := corpus.Counts(lists[code])
		if err != nil {
			return fmt.Errorf("other-languages: %w", err)
		}
		isVariety := slices.ContainsFunc(recipe.NotOther, func(pattern string) bool {
			matches, _ := path.Match(pattern, code) // a malformed pattern matches nothing
			return matches
		})
		if group, isKnown := labels.ScriptGroupOf(strings.Join(words[:min(50, len(words))], "")); isKnown && !isVariety {
			list := samples.NewVocabulary(words, counts, recipe.CountExponent, 1)
			set.Others[group.Name()] = append(set.Others[group.Name()], samples.NewLanguage(nil, []*samples.Vocabulary{list}))
		}
	}
	return nil
}
