// Package ready gathers the samples of the lab models that the package ships, from the corpus's
// training data alone. models/lab.toml is their recipe.
package ready

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"sort"
	"strings"

	"github.com/BurntSushi/toml"

	"isogloss/scripts/model/corpus"
	"isogloss/scripts/model/figures"
	"isogloss/scripts/must"
	"isogloss/wasm/lab"
	"isogloss/wasm/labels"
)

// wordsPerLine is the length of the samples that are drawn from a word list.
const wordsPerLine = 10

// Recipes say how to make each model.
type Recipes struct {
	// Sources weighs a source's share of a label's text. The default is 1, and 0 leaves it out.
	Sources map[string]float64
	// Labels holds named lists of tags, separated by spaces.
	Labels map[string]string
	Models []Recipe
}

// A Recipe says how to make one model.
type Recipe struct {
	Method  string
	Labels  string // the name of a list
	Bytes   int    // of text for each label, at most
	Options string // JSON
}

// ReadRecipes reads a TOML file.
func ReadRecipes(path string) (recipes Recipes, err error) {
	parsed, err := toml.DecodeFile(path, &recipes)
	if unknown := parsed.Undecoded(); err == nil && len(unknown) > 0 {
		err = fmt.Errorf("%s has an unknown setting, %s", path, unknown[0])
	}
	return recipes, err
}

func (r Recipes) weight(file corpus.File) float64 {
	if weight, set := r.Sources[file.Source]; set {
		return weight
	}
	return 1
}

func (r Recipes) files(folder corpus.Folder, tag string) []corpus.File {
	label, known := labels.Find(tag)
	if !known || label.Tag != tag {
		must.Do(fmt.Errorf("%q is not the tag of a label", tag))
	}
	return slices.DeleteFunc(folder.Files(label.Corpus), func(file corpus.File) bool { return r.weight(file) == 0 })
}

// Samples returns a model's samples.
func (r Recipes) Samples(folder corpus.Folder, recipe Recipe) []lab.Sample {
	var samples []lab.Sample
	for _, tag := range strings.Fields(r.Labels[recipe.Labels]) {
		texts := r.Texts(folder, tag, recipe.Bytes)
		for _, text := range texts {
			samples = append(samples, lab.Sample{Labels: []string{tag}, Text: text})
		}
	}
	return samples
}

// Texts shares a label's bytes among its sources by weight. What a small source cannot fill goes to the others.
func (r Recipes) Texts(folder corpus.Folder, tag string, budget int) []string {
	files := r.files(folder, tag)
	type placed struct {
		text  string
		place float64 // the bytes of its source up to it, over the source's weight
	}
	var all []placed
	for _, file := range files {
		lines := must.Get(folder.Lines(file.Path))
		if file.IsWordList {
			lines = drawLines(lines, budget)
		}
		for i, size := 0, 0; i < len(lines) && size < budget; i++ {
			size += len(lines[i])
			all = append(all, placed{lines[i], float64(size) / r.weight(file)})
		}
	}
	slices.SortStableFunc(all, func(a, b placed) int { return cmp.Compare(a.place, b.place) })
	var texts []string
	for _, line := range all {
		budget -= len(line.text)
		if budget < 0 {
			break
		}
		texts = append(texts, strings.Clone(line.text))
	}
	if len(texts) == 0 {
		must.Do(fmt.Errorf("the corpus has no text for %q", tag))
	}
	return texts
}

// drawLines makes lines from a word list, drawing each word by its count.
func drawLines(list []string, budget int) []string {
	words, totals, err := corpus.Counts(list)
	must.Do(err)
	if len(words) == 0 {
		return nil
	}
	for i := 1; i < len(totals); i++ {
		totals[i] += totals[i-1]
	}
	var lines []string
	random, line := rand.New(rand.NewPCG(1, 0)), make([]string, wordsPerLine)
	for ; budget > 0; budget -= len(lines[len(lines)-1]) {
		for i := range line {
			line[i] = words[sort.SearchFloat64s(totals, random.Float64()*totals[len(totals)-1])]
		}
		lines = append(lines, strings.Join(line, " "))
	}
	return lines
}

// Credits returns a Markdown page of the sources that the models learn from.
func (r Recipes) Credits(folder corpus.Folder) string {
	used := map[string]bool{}
	for _, recipe := range r.Models {
		for _, tag := range strings.Fields(r.Labels[recipe.Labels]) {
			files := r.files(folder, tag)
			for _, file := range files {
				used[file.Source] = true
			}
		}
	}
	sources := must.Get(os.ReadFile(filepath.Join(string(folder), "train", "sources.tsv")))
	var rows [][]string
	for line := range strings.Lines(string(sources)) {
		const source, licence, credit = 0, 4, 5
		if cells := strings.Split(line, "\t"); used[cells[source]] {
			rows = append(rows, []string{cells[source], cells[credit], cells[licence]})
		}
	}
	t := figures.New("credits", "Source", "Credit", "Licence")
	t.Rows = append(t.Rows, slices.CompactFunc(rows, slices.Equal)...)
	return "# Credits of the lab models\n\nThe `.lab.gz` models are under CC BY-SA 4.0. They were trained on these sources, by the recipe `lab.toml`.\n\n" +
		t.Markdown()
}
