package samples

import (
	"math/rand/v2"
	"unicode"
)

// Augmentation gives the chance of each way in which real text departs from the corpus.
type Augmentation struct {
	// For each span:
	Everyday   float64 // a word or two are drawn as often as they are used: "merci", not "harbour"
	Unaccented float64 // typed without accents
	Unfinished float64 // the last word is half typed
	Capitals   float64 // which loses ß, and the dots of Turkish i
	KanjiOnly  float64 // Japanese as on signs and in headlines, without its kana
	Mixed      float64 // a third of the words are from Generator.MixedIn
	// For each word:
	Typo     float64
	Name     float64 // a name from another language comes before it
	Borrowed float64 // taken from the language's Neighbour
	Unseen   float64 // made up from two words, the more often the fewer a language has
}

// Generator makes training spans.
type Generator struct {
	Random       *rand.Rand
	Augmentation Augmentation
	// MixedIn and Names give the words that are put into other languages. Either may be empty.
	MixedIn *Language
	Names   []*Language

	words [][]uint16
}

func (g *Generator) chance(share float64) bool { return g.Random.Float64() < share }

// Span appends about count words of a language to text.
func (g *Generator) Span(text []uint16, language *Language, count int) []uint16 {
	start := len(text)
	if count < minRunningWords && g.Augmentation.Everyday > 0 && g.chance(g.Augmentation.Everyday) {
		g.words = language.running(g.Random, count, g.words[:0])
	} else {
		g.words = language.span(g.Random, count, g.words[:0])
	}
	isMixed := count >= minRunningWords && g.MixedIn != nil && g.chance(g.Augmentation.Mixed)
	lastStart := start
	for _, word := range g.words {
		if isMixed && g.chance(0.4) {
			text = append(text, g.MixedIn.word(g.Random)...)
		}
		if count >= minRunningWords && len(g.Names) > 0 && g.chance(g.Augmentation.Name) {
			text = g.name(text)
		}
		if count >= minRunningWords && language.Neighbour != nil && g.chance(g.Augmentation.Borrowed) {
			var borrowed [minRunningWords][]uint16
			word = language.Neighbour.running(g.Random, 1, borrowed[:0])[0]
		}
		// Word lists part Chinese and Japanese words, but writers do not.
		if end := len(text); end > start+1 && text[end-1] == ' ' && isUnspaced(rune(text[end-2])) {
			text = text[:end-1]
		}
		lastStart = len(text)
		text = append(text, word...)
		if g.chance(g.Augmentation.Unseen * language.scarcity) {
			text = g.splice(text, lastStart, language)
		}
		if len(text)-lastStart > 4 && g.chance(g.Augmentation.Typo) {
			text = g.mistype(text, lastStart)
		}
	}
	if length := len(text) - lastStart; length > 4 && g.chance(g.Augmentation.Unfinished) {
		shortest := 1
		if count == 1 {
			shortest = 3
		}
		text = text[:lastStart+shortest+g.Random.IntN(length-1-shortest)]
	}
	if g.chance(g.Augmentation.Unaccented) {
		text = unaccent(text, start, g.chance(0.2))
	}
	if count >= minRunningWords && g.chance(g.Augmentation.KanjiOnly) {
		text = withoutKana(text, start)
	}
	if g.chance(g.Augmentation.Capitals) {
		text = capitalise(text, start, g.chance(0.5))
	}
	return text
}

func (g *Generator) name(text []uint16) []uint16 {
	start := len(text)
	text = append(text, g.Names[g.Random.IntN(len(g.Names))].word(g.Random)...)
	text[start] = uint16(unicode.ToUpper(rune(text[start])))
	return text
}
