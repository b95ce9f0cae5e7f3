// Package unicodedata builds a text.Alphabet from golang.org/x/text. It runs
// when a profile is trained; the profile then carries the result, and so reads
// text the same way under every later version of Unicode.
package unicodedata

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"isogloss/wasm/kernel/text"
)

// Script is a group of Unicode scripts whose letters form words together.
type Script struct {
	Ranges []*unicode.RangeTable
	// Folded is false where the script alone gives the language. Its letters
	// then need no folding, which keeps them cheap to store.
	Folded bool
}

// Build makes the alphabet for the given scripts, which are numbered from
// text.Latin in this order.
func Build(scripts []Script) *text.Alphabet {
	b := builder{alphabet: new(text.Alphabet), scripts: scripts}
	for point := range rune(text.CodePoints) {
		b.alphabet.Chars[point] = b.fold(point)
	}
	for number := range b.alphabet.SymbolBits {
		b.alphabet.SymbolBits[number] = 12
	}
	// Han has too many characters for 12 bits, and needs no long n-grams.
	if han := b.script('中'); han != text.UnknownScript {
		b.alphabet.SymbolBits[han] = 16
	}
	b.alphabet.LoadKeywords()
	return b.alphabet
}

type builder struct {
	alphabet   *text.Alphabet
	scripts    []Script
	expansions int
}

func (b *builder) script(point rune) uint8 {
	if point == 'ー' {
		point = 'ア'
	}
	for i, script := range b.scripts {
		if unicode.IsOneOf(script.Ranges, point) {
			return text.Latin + uint8(i)
		}
	}
	return text.UnknownScript
}

func (b *builder) isFolded(script uint8) bool {
	return script != text.UnknownScript && b.scripts[script-text.Latin].Folded
}

// fold classifies a character by its compatibility decomposition.
func (b *builder) fold(point rune) text.Char {
	if !unicode.In(point, unicode.L, unicode.M, unicode.N, unicode.P, unicode.S, unicode.Z, unicode.Cc, unicode.Cf, unicode.Cs) {
		return b.unassigned(point)
	}
	parts := []rune(norm.NFKD.String(string(point)))
	if unicode.Is(unicode.Cs, point) || point == '´' {
		parts = []rune{point}
	}
	char := b.classify(parts[0])
	if len(parts) == 1 && parts[0] == point {
		return char
	}
	letters := 0
	for _, part := range parts {
		switch folded := b.classify(part); folded.Kind() {
		case text.Letter:
			letters++
		case text.Mark:
			if char.Kind() == text.Letter {
				char += text.Char(char.Symbol()+folded.Accent()) - text.Char(char.Symbol())
			}
		case text.Ignorable:
		default:
			if len(parts) > 1 {
				return b.compound(point, char)
			}
		}
	}
	switch {
	case char.Kind() == text.Mark && len(parts) > 1, letters > 1:
		// ™ and ㎞ are symbols, not words.
		if unicode.In(point, unicode.S, unicode.N) || len(parts) > text.MaxExpansion {
			return 0
		}
		if char.Script() != text.UnknownScript || char.Kind() == text.Mark {
			copy(b.alphabet.Expansions[b.expansions][:], units(parts))
			b.expansions++
			return text.NewChar(text.Expansion, 0, uint16(b.expansions-1))
		}
		fallthrough
	case letters == 1 && !b.isFolded(char.Script()):
		return char&^0xFFFF | text.Char(uint16(point))
	case unicode.Is(unicode.No, point):
		return 0
	}
	return char
}

// compound classifies a character that decomposes to more than letters, given
// its first part: ≠ must act like = with a mark, and Ŀ like L.
func (b *builder) compound(point rune, first text.Char) text.Char {
	isCanonical := norm.NFD.String(string(point)) != string(point)
	if isCanonical && first.Kind() == text.Punctuation || unicode.IsLetter(point) && first.Kind() == text.Letter && first.Script() == text.Latin {
		return first
	}
	return 0
}

// unassigned continues the letters before a gap in a script, which is cheaper
// to store than the gap.
func (b *builder) unassigned(point rune) text.Char {
	before := b.alphabet.Chars[point-1]
	if before.Kind() == text.Letter && before.Symbol() == uint16(point-1) && !unicode.Is(unicode.Co, point) && point&0xFFFF < 0xFFFE {
		return before + 1
	}
	return 0
}

// classify classifies a character that has no decomposition.
func (b *builder) classify(point rune) text.Char {
	symbol := uint16(point)
	switch {
	case point == '&' || point >= 0xD800 && point < 0xDC00:
		return text.NewChar(text.Escape, 0, symbol)
	case strings.ContainsRune("\n\r\v\f\u0085\u2028\u2029", point):
		return text.NewChar(text.Space, 0, '\n')
	case unicode.IsSpace(point):
		return text.NewChar(text.Space, 0, ' ')
	case strings.ContainsRune("'‘’´ʻʼʽʹ", point):
		return text.NewChar(text.Apostrophe, 0, symbol)
	case point >= '0' && point <= '9':
		return text.NewChar(text.Digit, 0, symbol)
	case point < 0x7F && point > ' ' && !unicode.IsLetter(point):
		return text.NewChar(text.Punctuation, 0, symbol)
	case strings.ContainsRune("。।॥؟۔։።", point):
		return text.NewChar(text.Punctuation, 0, '!')
	case isIgnorable(point):
		return text.NewChar(text.Ignorable, 0, symbol)
	case unicode.In(point, unicode.L, unicode.M):
		return b.letterOrMark(point)
	}
	return 0
}

func (b *builder) letterOrMark(point rune) text.Char {
	script := b.script(point)
	isSyllableTail := point >= 0x1161 && point <= 0x11FF
	isShared := unicode.In(point, unicode.Common, unicode.Inherited)
	if isSyllableTail || norm.NFD.PropertiesString(string(point)).CCC() != 0 && (isShared || script != text.UnknownScript) {
		return text.NewChar(text.Mark, 0, uint16(point))
	}
	if isShared && script == text.UnknownScript {
		return text.NewChar(text.Ignorable, 0, uint16(point))
	}
	if !b.isFolded(script) {
		return text.NewChar(text.Letter, script, uint16(point))
	}
	lower := unicode.ToLower(point)
	if lower == 'ς' {
		lower = 'σ'
	}
	char := text.NewChar(text.Letter, script, uint16(lower))
	switch {
	case unicode.ToLower(point) != point:
		char |= text.Upper
	case unicode.IsLower(point):
		char |= text.Lower
	case unicode.Is(unicode.Han, point):
		char |= text.Ideograph
	}
	return char
}

// isIgnorable covers invisible characters, and what writers of Arabic and Hebrew
// may add or leave out: the tatweel, vowel marks and cantillation.
func isIgnorable(point rune) bool {
	isArabicVowel := point >= 0x064B && point <= 0x0652 || point == 0x0670 || point == 0x0640
	isHebrewPoint := unicode.Is(unicode.Hebrew, point) && unicode.Is(unicode.Mn, point)
	isDecoration := point >= 0x0332 && point <= 0x0338
	return isArabicVowel || isHebrewPoint || isDecoration ||
		unicode.In(point, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
}

func units(points []rune) []uint16 {
	result := make([]uint16, len(points))
	for i, point := range points {
		result[i] = uint16(point)
	}
	return result
}
