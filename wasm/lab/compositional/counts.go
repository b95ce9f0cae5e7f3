package compositional

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"isogloss/wasm/bounds"
	"isogloss/wasm/lab/method"
	"isogloss/wasm/lab/ngram"
	"isogloss/wasm/progress"
)

const (
	// profileScale is what a profile's counts are out of, as in published tables of letter frequencies.
	profileScale = 10_000
	// minDiacritic is the count, on that scale, below which an accented letter is a stray from a foreign name.
	minDiacritic = 3
)

// Counts is a label's profile as a user gives it.
type Counts struct {
	Label      string             `json:"label"`
	Letters    map[string]float64 `json:"letters"`
	Bigrams    map[string]float64 `json:"bigrams"`
	Diacritics string             `json:"diacritics"`
}

type labelProfile struct {
	letters, bigrams []ngram.Item
	diacritics       string
}

// countGrams counts letters, and the bigrams inside words.
func countGrams(words []string, letters, bigrams *ngram.Counter) {
	for _, word := range words {
		previous := 0
		for at, letter := range word {
			end := at + utf8.RuneLen(letter)
			letters.Add(word[at:end], 1)
			if at > 0 {
				bigrams.Add(word[previous:end], 1)
			}
			previous = at
		}
	}
}

// profiles returns the given profiles, or else counts them in the corpus.
func (m *Model) profiles(corpus method.Corpus) ([]labelProfile, error) {
	profiles := make([]labelProfile, corpus.Labels)
	progress.Stage("counting letters and bigrams")
	for label, texts := range progress.Each(corpus.ByLabel()) {
		if len(m.options.Given) == 0 {
			profiles[label] = m.countProfile(texts)
		} else if err := m.readProfile(&profiles[label], m.options.Given[label]); err != nil {
			return nil, fmt.Errorf("the profile of %q: %w", m.options.Given[label].Label, err)
		}
		if len(profiles[label].letters) == 0 {
			return nil, method.UnreadableLabel(label)
		}
	}
	return profiles, nil
}

func (m *Model) countProfile(texts []string) labelProfile {
	var letters, bigrams ngram.Counter
	for _, text := range progress.Each(texts) {
		countGrams(m.scanner.Words(text), &letters, &bigrams)
	}
	commonest := func(inventory *space, items []ngram.Item, size int) []ngram.Item {
		total := ngram.Total(items)
		items = slices.Clone(ngram.Top(inventory.within(items), size))
		for i := range items {
			items[i].Value *= profileScale / total
		}
		return items
	}
	p := labelProfile{letters: commonest(m.letters, letters.Items, m.options.Letters), bigrams: commonest(m.bigrams, bigrams.Items, m.options.Bigrams)}
	for _, item := range p.letters {
		if letter, size := utf8.DecodeRuneInString(item.Gram); size > 1 && unicode.Is(unicode.Latin, letter) && item.Value >= minDiacritic {
			p.diacritics += item.Gram
		}
	}
	return p
}

func (m *Model) readProfile(p *labelProfile, given Counts) (err error) {
	p.diacritics = strings.Join(m.scanner.Words(given.Diacritics), "")
	if len(p.diacritics) > maxDiacriticBytes {
		return bounds.Errorf("its diacritics are over the limit of %d bytes", maxDiacriticBytes)
	}
	if p.letters, err = m.readCounts(given.Letters, 1); err != nil {
		return err
	}
	p.bigrams, err = m.readCounts(given.Bigrams, 2)
	return err
}

// readCounts folds given n-grams as texts are folded.
func (m *Model) readCounts(counts map[string]float64, n int) ([]ngram.Item, error) {
	var tally ngram.Counter
	for _, gram := range slices.Sorted(maps.Keys(counts)) {
		words := m.scanner.Words(gram)
		if len(words) != 1 || utf8.RuneCountInString(words[0]) != n {
			return nil, bounds.Errorf("%.20q is not %s", gram, []string{1: "one letter", 2: "two letters"}[n])
		}
		if err := bounds.Within("the count of "+gram, counts[gram], 0, ngram.MaxValue/100); err != nil {
			return nil, err
		}
		tally.Add(words[0], counts[gram])
	}
	return tally.Items, nil
}
