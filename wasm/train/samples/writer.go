package samples

import (
	"math/rand/v2"
	"slices"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Roughness gives the chance of each way in which real text departs from the corpus.
type Roughness struct {
	// For each span:
	Everyday   float64 // a word or two are drawn as often as they are used: "merci", not "harbour"
	Unaccented float64 // typed without accents
	Unfinished float64 // the last word is half typed
	Capitals   float64 // which loses ß, and the dots of Turkish i
	KanjiOnly  float64 // Japanese as on signs and in headlines, without its kana
	Mixed      float64 // a third of the words are English
	// For each word:
	Typo   float64
	Name   float64 // a name from another language comes before it
	Lent   float64 // taken from the language's Neighbour
	Unseen float64 // made up from two words, the more often the fewer a language has
}

// Writer writes training spans.
type Writer struct {
	Random    *rand.Rand
	Roughness Roughness
	// English and Names lend words to other languages. Either may be empty.
	English *Language
	Names   []*Language

	words [][]uint16
}

func (w *Writer) chance(share float64) bool { return w.Random.Float64() < share }

// Span appends about count words of a language to text.
func (w *Writer) Span(text []uint16, language *Language, count int) []uint16 {
	start := len(text)
	if count < shortestRunning && w.Roughness.Everyday > 0 && w.chance(w.Roughness.Everyday) {
		w.words = language.running(w.Random, count, w.words[:0])
	} else {
		w.words = language.span(w.Random, count, w.words[:0])
	}
	isMixed := count >= shortestRunning && w.English != nil && w.chance(w.Roughness.Mixed)
	lastStart := start
	for _, word := range w.words {
		if isMixed && w.chance(0.4) {
			text = append(text, w.English.word(w.Random)...)
		}
		if count >= shortestRunning && len(w.Names) > 0 && w.chance(w.Roughness.Name) {
			text = w.name(text)
		}
		if count >= shortestRunning && language.Neighbour != nil && w.chance(w.Roughness.Lent) {
			var lent [shortestRunning][]uint16
			word = language.Neighbour.running(w.Random, 1, lent[:0])[0]
		}
		// Word lists part Chinese and Japanese words, but writers do not.
		if end := len(text); end > start+1 && text[end-1] == ' ' && isUnspaced(rune(text[end-2])) {
			text = text[:end-1]
		}
		lastStart = len(text)
		text = append(text, word...)
		if w.chance(w.Roughness.Unseen * language.scarcity) {
			text = w.splice(text, lastStart, language)
		}
		if len(text)-lastStart > 4 && w.chance(w.Roughness.Typo) {
			text = w.mistype(text, lastStart)
		}
	}
	if length := len(text) - lastStart; length > 4 && w.chance(w.Roughness.Unfinished) {
		shortest := 1
		if count == 1 {
			shortest = 3
		}
		text = text[:lastStart+shortest+w.Random.IntN(length-1-shortest)]
	}
	if w.chance(w.Roughness.Unaccented) {
		text = unaccent(text, start, w.chance(0.2))
	}
	if count >= shortestRunning && w.chance(w.Roughness.KanjiOnly) {
		text = withoutKana(text, start)
	}
	if w.chance(w.Roughness.Capitals) {
		text = capitalise(text, start, w.chance(0.5))
	}
	return text
}

func (w *Writer) name(text []uint16) []uint16 {
	start := len(text)
	text = append(text, w.Names[w.Random.IntN(len(w.Names))].word(w.Random)...)
	text[start] = uint16(unicode.ToUpper(rune(text[start])))
	return text
}

// splice ends the word at start like another word, where the two share a pair
// of letters. The result is spelt like the language without being in the corpus.
func (w *Writer) splice(text []uint16, start int, language *Language) []uint16 {
	if len(text)-start < 6 {
		return text
	}
	for range 4 {
		other := language.word(w.Random)
		for at := start + 1 + w.Random.IntN(2); at < len(text)-3; at++ {
			for from := 0; from < len(other)-3; from++ {
				if other[from] == text[at] && other[from+1] == text[at+1] {
					return append(text[:at], other[from:]...)
				}
			}
		}
	}
	return text
}

func (w *Writer) mistype(text []uint16, start int) []uint16 {
	at := start + 1 + w.Random.IntN(len(text)-start-3)
	switch w.Random.IntN(4) {
	case 0:
		text[at], text[at+1] = text[at+1], text[at]
	case 1:
		return slices.Delete(text, at, at+1)
	case 2:
		return slices.Insert(text, at, text[at])
	default:
		text[at] = text[start+w.Random.IntN(len(text)-start-1)]
	}
	return text
}

// plainLetters maps each letter to what people type when their keyboard lacks it.
var plainLetters = sync.OnceValue(func() *[1 << 16]uint16 {
	plain := new([1 << 16]uint16)
	for unit := range plain {
		plain[unit] = uint16(unit)
		if unicode.Is(unicode.Latin, rune(unit)) || unicode.Is(unicode.Greek, rune(unit)) {
			plain[unit] = uint16([]rune(norm.NFD.String(string(rune(unit))))[0])
		}
	}
	pairs := []rune("łlŁLđdĐDıiøoəeħhɛeɔoɓbɗdƙkƴyŋnёеیيکكأاإاآا")
	for i := 0; i < len(pairs); i += 2 {
		plain[pairs[i]] = uint16(pairs[i+1])
	}
	return plain
})

// unaccent takes the accents off. Some writers only put a cedilla for the
// Romanian comma, and leave out tone marks.
func unaccent(text []uint16, start int, isSlight bool) []uint16 {
	kept := text[:start]
	for _, unit := range text[start:] {
		switch {
		case unit >= 0x300 && unit < 0x370:
			continue
		case !isSlight:
			unit = plainLetters()[unit]
		case unit == 'ș':
			unit = 'ş'
		case unit == 'ț':
			unit = 'ţ'
		}
		kept = append(kept, unit)
	}
	return kept
}

func withoutKana(text []uint16, start int) []uint16 {
	isKanji := func(unit uint16) bool { return unit >= 0x4E00 && unit <= 0x9FFF }
	if !slices.ContainsFunc(text[start:], isKanji) {
		return text
	}
	return text[:start+len(slices.DeleteFunc(text[start:], func(unit uint16) bool { return unit >= 0x3040 && unit <= 0x30FF }))]
}

func capitalise(text []uint16, start int, isTurkish bool) []uint16 {
	isTurkish = isTurkish && slices.Contains(text[start:], 'ı')
	for at := start; at < len(text); at++ {
		switch {
		case text[at] == 'ß':
			text[at] = 'S'
			text = slices.Insert(text, at, 'S')
		case isTurkish:
			text[at] = uint16(unicode.TurkishCase.ToUpper(rune(text[at])))
		default:
			text[at] = uint16(unicode.ToUpper(rune(text[at])))
		}
	}
	return text
}
