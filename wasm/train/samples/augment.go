package samples

import (
	"slices"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// splice ends the word at start like another word, where the two share a pair
// of letters. The result is spelt like the language without being in the corpus.
func (g *Generator) splice(text []uint16, start int, language *Language) []uint16 {
	if len(text)-start < 6 {
		return text
	}
	for range 4 {
		other := language.word(g.Random)
		for at := start + 1 + g.Random.IntN(2); at < len(text)-3; at++ {
			for from := 0; from < len(other)-3; from++ {
				if other[from] == text[at] && other[from+1] == text[at+1] {
					return append(text[:at], other[from:]...)
				}
			}
		}
	}
	return text
}

func (g *Generator) mistype(text []uint16, start int) []uint16 {
	at := start + 1 + g.Random.IntN(len(text)-start-3)
	switch g.Random.IntN(4) {
	case 0:
		text[at], text[at+1] = text[at+1], text[at]
	case 1:
		return slices.Delete(text, at, at+1)
	case 2:
		return slices.Insert(text, at, text[at])
	default:
		text[at] = text[start+g.Random.IntN(len(text)-start-1)]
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
func unaccent(text []uint16, start int, isPartial bool) []uint16 {
	kept := text[:start]
	for _, unit := range text[start:] {
		switch {
		case unit >= 0x300 && unit < 0x370:
			continue
		case !isPartial:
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
