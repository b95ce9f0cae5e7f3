package train

import (
	"fmt"
	"maps"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"isogloss/wasm/corpus"
	"isogloss/wasm/labels"
	"isogloss/wasm/train/samples"
)

// Gather reads from the corpus what a recipe needs. It calls done after each label.
func Gather(folder corpus.Folder, recipe *Recipe, done func()) (*Material, error) {
	all := slices.DeleteFunc(slices.Clone(labels.All()), func(label labels.Label) bool {
		_, isFolded := recipe.Folded[label.Tag]
		return isFolded || isRomanshVariety(label) && !recipe.has(label)
	})
	subjects := make([]Subject, len(all))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, label := range all {
		group.Go(func() (err error) {
			defer done()
			subjects[i] = Subject{Label: label}
			if _, hasTable := recipe.Tables[label.Writing().Name()]; hasTable || label.Tag == "en" {
				subjects[i], err = gatherLabel(folder, recipe, label)
			}
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	material := &Material{Others: map[string][]*samples.Language{}}
	for _, subject := range subjects {
		isNeighbour := func(other Subject) bool { return other.Tag == recipe.Neighbours[subject.Tag] }
		if at := slices.IndexFunc(subjects, isNeighbour); at >= 0 && subject.Text != nil {
			subject.Text.Neighbour = subjects[at].Text
		}
		material.place(subject, recipe)
	}
	return material, material.addUnlabelled(folder, recipe)
}

func isRomanshVariety(label labels.Label) bool { return strings.HasPrefix(label.Tag, "rm-") }

func (r *Recipe) has(label labels.Label) bool {
	if len(r.Labels) > 0 {
		return slices.Contains(r.Labels, label.Tag)
	}
	return label.Popularity >= r.LeastPopularity && !isRomanshVariety(label)
}

// place makes a language a subject or an other, and a lender of words.
func (m *Material) place(subject Subject, recipe *Recipe) {
	isOwnLanguage := slices.ContainsFunc(recipe.Labels, func(tag string) bool { return strings.HasPrefix(tag, subject.Tag+"-") })
	if recipe.has(subject.Label) {
		m.Subjects = append(m.Subjects, subject)
	} else if writing := subject.Writing().Name(); subject.Text != nil && !isOwnLanguage {
		// Popular languages turn up more often, so they are listed more often.
		for range 1 + subject.Popularity*subject.Popularity {
			m.Others[writing] = append(m.Others[writing], subject.Text, subject.Text)
		}
	}
	if subject.Tag == "en" {
		m.English = subject.Text
		m.Names = append(m.Names, slices.Repeat([]*samples.Language{subject.Text}, 10)...)
	} else if subject.Script == "Latn" && subject.Popularity >= 4 && subject.Text != nil {
		m.Names = append(m.Names, subject.Text)
	}
}

func gatherLabel(folder corpus.Folder, recipe *Recipe, label labels.Label) (Subject, error) {
	g, err := gatherSources(folder, recipe, label)
	if err != nil {
		return Subject{}, err
	}
	subject := g.subject(label)
	if subject.Text == nil && recipe.has(label) {
		return subject, fmt.Errorf("%s has no training text for %s", folder, label.Corpus)
	}
	return subject, nil
}

func gatherSources(folder corpus.Folder, recipe *Recipe, label labels.Label) (*gathering, error) {
	names := []string{label.Corpus}
	for _, tag := range slices.Sorted(maps.Keys(recipe.Folded)) {
		if folded, isKnown := labels.Find(tag); isKnown && recipe.Folded[tag] == label.Tag {
			names = append(names, folded.Corpus)
		}
	}
	g := &gathering{tag: label.Tag, flatness: recipe.Flatness}
	for _, name := range names {
		if err := g.addFiles(folder, recipe, folder.Files(name), nil); err != nil {
			return nil, err
		}
	}
	if label.Tag == "ru-Latn" {
		if err := g.addFiles(folder, recipe, folder.Files("ru-Cyrl"), samples.RomaniseRussian); err != nil {
			return nil, err
		}
	}
	return g, g.addPapers(folder, recipe, label)
}

func (r *Recipe) weight(tag, source string) float64 {
	for _, key := range []string{tag + "/" + source, source} {
		if weight, isSet := r.Sources[key]; isSet {
			return weight
		}
	}
	return 1
}

func (g *gathering) addFiles(folder corpus.Folder, recipe *Recipe, files []corpus.File, rewrite func(int, string) string) error {
	for _, file := range files {
		lines, err := folder.Lines(file.Path)
		if err != nil {
			return err
		}
		for i := 0; rewrite != nil && i < len(lines); i++ {
			lines[i] = rewrite(i, lines[i])
		}
		if !file.IsWordList {
			g.addLines(lines, recipe.weight(g.tag, file.Source))
			continue
		}
		words, counts, err := corpus.Counts(lines)
		if err != nil {
			return fmt.Errorf("%s: %w", file.Path, err)
		}
		g.addWords(words, counts, recipe.weight(g.tag, file.Source))
	}
	return nil
}

// addPapers adds what shipped models may take from the papers' data.
func (g *gathering) addPapers(folder corpus.Folder, recipe *Recipe, label labels.Label) error {
	source, path := "dslcc", "papers/unilid/dslcc-bcs-train.tsv.gz"
	if isRomanshVariety(label) {
		source, path = "romansh", "papers/romansh/train.tsv.gz"
		list := corpus.File{Source: "romansh-words", Path: "papers/romansh/words/" + label.Tag + ".tsv.gz", IsWordList: true}
		if err := g.addFiles(folder, recipe, []corpus.File{list}, nil); err != nil {
			return err
		}
	} else if !slices.Contains([]string{"bs", "hr", "sr-Latn"}, label.Tag) || len(g.prose) == 0 {
		return nil
	}
	rows, err := folder.Rows(path)
	var lines []string
	for _, row := range rows {
		if row.Label == label.Corpus {
			lines = append(lines, row.Text)
		}
	}
	g.addLines(lines, recipe.weight(g.tag, source))
	return err
}

// addUnlabelled adds the word lists of languages that the corpus has no label for.
func (m *Material) addUnlabelled(folder corpus.Folder, recipe *Recipe) error {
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
		// Quechua's varieties are that label, not other languages.
		if writing, isKnown := labels.WritingOf(strings.Join(words[:min(50, len(words))], "")); isKnown && code[0] != 'q' {
			list := samples.NewVocabulary(words, counts, recipe.Flatness, 1)
			m.Others[writing.Name()] = append(m.Others[writing.Name()], samples.NewLanguage(nil, []*samples.Vocabulary{list}))
		}
	}
	return nil
}

// HeldOutLines returns the lines of a label that no model is trained on.
func HeldOutLines(folder corpus.Folder, label labels.Label) ([]string, error) {
	g, err := gatherSources(folder, new(Recipe), label)
	if err != nil {
		return nil, err
	}
	return g.heldOutLines, nil
}
