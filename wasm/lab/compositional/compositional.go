// Package compositional implements "Language Identification via Compositional Data Analysis".
//
// The counts of a text's letters, and those of its bigrams, are each a composition. Smoothing
// and the centred log-ratio take it to a space where Euclidean distance is Aitchison's.
// A label's score is the sum of the two weighted distances to its profile, less a bonus for its
// diacritics that fades with the text's length. The lowest score wins.
package compositional

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"isogloss/wasm/bounds"
	"isogloss/wasm/lab/method"
	"isogloss/wasm/lab/ngram"
	"isogloss/wasm/progress"
)

const (
	maxProfileSize = 100_000
	maxSetting     = 1e3
	minDelta       = 1e-6
)

// The distances. The last two are the paper's baselines, on plain shares and with no bonus.
const (
	Aitchison = "aitchison"
	Euclidean = "euclidean"
	Manhattan = "manhattan"
)

// Options are the settings of training.
type Options struct {
	// Letters and Bigrams are how many of its commonest each label keeps.
	Letters      int     `json:"letters"`
	Bigrams      int     `json:"bigrams"`
	Delta        float64 `json:"delta"`
	LetterWeight float64 `json:"letterWeight"`
	BigramWeight float64 `json:"bigramWeight"`
	Alpha        float64 `json:"alpha"`
	Beta         float64 `json:"beta"`
	GridSearch   bool    `json:"gridSearch"`
	// Equalise rescales each profile's log-ratios to the mean length. A short text's are near
	// zero, so it would otherwise favour the shortest profile.
	Equalise bool   `json:"equalise"`
	Distance string `json:"distance"`
	// Given holds a profile for each label, in place of counts from the corpus.
	Given []Counts `json:"profiles,omitempty"`
}

// Defaults returns the settings that score best.
func Defaults() Options {
	options := Published()
	options.Letters, options.Bigrams, options.Equalise = 200, 300, true
	options.Delta, options.LetterWeight, options.Beta = 5, 0.1, 0.05
	return options
}

// Published returns the paper's settings.
func Published() Options {
	return Options{Letters: 30, Bigrams: 7, Delta: 0.5, LetterWeight: 1, BigramWeight: 1, Alpha: 0.05, Beta: 2, Distance: Aitchison}
}

func (o Options) check() error {
	return cmp.Or(
		bounds.Within("letters", o.Letters, 1, maxProfileSize),
		bounds.Within("bigrams", o.Bigrams, 0, maxProfileSize),
		bounds.Within("delta", o.Delta, minDelta, maxSetting),
		bounds.Within("letterWeight", o.LetterWeight, 0, maxSetting),
		bounds.Within("bigramWeight", o.BigramWeight, 0, maxSetting),
		bounds.Within("alpha", o.Alpha, 0, maxSetting),
		bounds.Within("beta", o.Beta, 0, maxSetting),
		bounds.OneOf("distance", o.Distance, Aitchison, Euclidean, Manhattan),
	)
}

// A Model is a trained compositional classifier.
type Model struct {
	options          Options
	letters, bigrams *space
	diacritics       []string // by label
	scanner          method.Scanner
	// Of the text at hand.
	letterCounts, bigramCounts ngram.Counter
}

// Train builds a profile for each label. The inventories are the unions of the profiles.
func Train(corpus method.Corpus, options Options) (*Model, error) {
	if err := options.check(); err != nil {
		return nil, err
	}
	model := &Model{options: options}
	profiles, err := model.profiles(corpus)
	if err != nil {
		return nil, err
	}
	model.options.Given = nil
	if model, err = model.with(profiles); err != nil {
		return nil, err
	}
	if options.GridSearch {
		model.searchGrid(corpus)
	}
	return model, nil
}

// Options returns the settings in force, with the α and β that a grid search chose.
func (m *Model) Options() Options { return m.options }

// Extend builds more profiles over the same inventories.
func (m *Model) Extend(corpus method.Corpus) (method.Classifier, error) {
	profiles, err := m.profiles(corpus)
	if err != nil {
		return nil, err
	}
	return m.with(profiles)
}

func (m *Model) with(profiles []labelProfile) (grown *Model, err error) {
	progress.Stage("building the profiles")
	grown = &Model{options: m.options, diacritics: slices.Clone(m.diacritics)}
	var letters, bigrams [][]ngram.Item
	for _, p := range profiles {
		letters, bigrams = append(letters, p.letters), append(bigrams, p.bigrams)
		grown.diacritics = append(grown.diacritics, p.diacritics)
	}
	if grown.letters, err = m.letters.with(letters, m.options); err != nil {
		return nil, err
	}
	grown.bigrams, err = m.bigrams.with(bigrams, m.options)
	return grown, err
}

// A comparison holds a text against every label.
type comparison struct {
	letters, bigrams []ngram.Item // the text's counts, within the inventories
	length           float64      // L: all its letters
	// By label: the two weighted distances, and m, the count of the label's diacritics.
	letterDistances, bigramDistances, diacriticCounts []float64
}

func (m *Model) compare(text string) comparison {
	letters, bigrams := &m.letterCounts, &m.bigramCounts
	letters.Reset()
	bigrams.Reset()
	countGrams(m.scanner.Words(text), letters, bigrams)
	c := comparison{length: ngram.Total(letters.Items), diacriticCounts: make([]float64, len(m.diacritics))}
	c.letters, c.bigrams = m.letters.within(letters.Items), m.bigrams.within(bigrams.Items)
	c.letterDistances = m.letters.distances(c.letters, m.options.LetterWeight)
	c.bigramDistances = m.bigrams.distances(c.bigrams, m.options.BigramWeight)
	for _, letter := range c.letters {
		for label := 0; len(letter.Gram) > 1 && label < len(c.diacriticCounts); label++ {
			if m.options.Distance == Aitchison && strings.Contains(m.diacritics[label], letter.Gram) {
				c.diacriticCounts[label] += letter.Value
			}
		}
	}
	return c
}

func (c *comparison) bonus(label int, alpha, beta float64) float64 {
	return beta * c.diacriticCounts[label] / (1 + alpha*c.length)
}

// score is the paper's S.
func (c *comparison) score(label int, alpha, beta float64) float64 {
	return c.letterDistances[label] + c.bigramDistances[label] - c.bonus(label, alpha, beta)
}

// Score negates and scales S. A distance changes by a text's evidence over the distance itself,
// so the scale grows with it; and plain shares stray less in a longer text.
func (m *Model) Score(text string, scores []float64) bool {
	c := m.compare(text)
	scale := 5 * math.Sqrt(c.length)
	if m.options.Distance == Aitchison {
		scale = (1 + slices.Min(c.letterDistances) + slices.Min(c.bigramDistances)) / m.letters.logCount(1) / 2
	}
	for label := range scores {
		scores[label] = -scale * c.score(label, m.options.Alpha, m.options.Beta)
	}
	return len(c.letters) > 0
}

// searchGrid sets α and β to the pair that is right on most rows. Of equals, it keeps the settings given.
func (m *Model) searchGrid(corpus method.Corpus) {
	type cell struct {
		alpha, beta float64
		right       int
	}
	grid := []cell{{alpha: m.options.Alpha, beta: m.options.Beta}}
	for _, alpha := range []float64{0.01, 0.02, 0.05, 0.1, 0.2} {
		for _, beta := range []float64{0, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10} {
			grid = append(grid, cell{alpha: alpha, beta: beta})
		}
	}
	scores := make([]float64, corpus.Labels)
	progress.Stage("searching for α and β")
	for _, row := range corpus.Rows {
		progress.Pause()
		c := m.compare(row.Text)
		for n := range grid {
			for label := range scores {
				scores[label] = c.score(label, grid[n].alpha, grid[n].beta)
			}
			if slices.Contains(row.Labels, slices.Index(scores, slices.Min(scores))) {
				grid[n].right++
			}
		}
	}
	best := slices.MaxFunc(grid, func(a, b cell) int { return cmp.Compare(a.right, b.right) })
	m.options.Alpha, m.options.Beta = best.alpha, best.beta
}
