package compositional

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"isogloss/wasm/method"
	"isogloss/wasm/method/profile"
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
	letters, bigrams []profile.Item
	diacritics       string
}

// countGrams counts letters, and the bigrams inside words.
func countGrams(words []string, letters, bigrams *profile.Tally) {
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
func (m *Model) profiles(corpus method.Corpus, meter method.Meter) ([]labelProfile, error) {
	profiles := make([]labelProfile, corpus.Labels)
	for label, texts := range corpus.ByLabel() {
		if len(m.options.Given) == 0 {
			profiles[label] = m.countProfile(texts, meter.Nth(label, corpus.Labels))
		} else if err := m.readProfile(&profiles[label], m.options.Given[label]); err != nil {
			return nil, fmt.Errorf("the profile of %q: %w", m.options.Given[label].Label, err)
		}
		if len(profiles[label].letters) == 0 {
			return nil, method.UnreadableLabel(label)
		}
	}
	return profiles, nil
}

func (m *Model) countProfile(texts []string, meter method.Meter) labelProfile {
	var letters, bigrams profile.Tally
	for i, text := range texts {
		meter.At(i, len(texts))
		countGrams(m.scanner.Words(text), &letters, &bigrams)
	}
	commonest := func(inventory *space, items []profile.Item, size int) []profile.Item {
		total := profile.Total(items)
		items = slices.Clone(profile.Top(inventory.within(items), size, meter))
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
		return method.OutOfRange("its diacritics are over the limit of %d bytes", maxDiacriticBytes)
	}
	if p.letters, err = m.readCounts(given.Letters, 1); err != nil {
		return err
	}
	p.bigrams, err = m.readCounts(given.Bigrams, 2)
	return err
}

// readCounts folds given n-grams as texts are folded.
func (m *Model) readCounts(counts map[string]float64, n int) ([]profile.Item, error) {
	var tally profile.Tally
	for _, gram := range slices.Sorted(maps.Keys(counts)) {
		words := m.scanner.Words(gram)
		if len(words) != 1 || utf8.RuneCountInString(words[0]) != n {
			return nil, method.OutOfRange("%.20q is not %s", gram, []string{1: "one letter", 2: "two letters"}[n])
		}
		if err := method.Within("the count of "+gram, counts[gram], 0, profile.MaxValue/100); err != nil {
			return nil, err
		}
		tally.Add(words[0], counts[gram])
	}
	return tally.Items, nil
}
