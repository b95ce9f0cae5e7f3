package method

import (
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// A Class is a character's broad kind.
type Class uint8

// The classes. Marks count as letters, since many scripts write their vowels with them.
const (
	Other Class = iota
	Space
	Digit
	Letter
)

// A Char is one character of a text in NFC.
type Char struct {
	Rune rune
	// Folded is the lower case, with ' for ’: the apostrophe follows the keyboard, not the language.
	Folded rune
	Class  Class
	stable bool // NFC changes neither it nor, because of it, the character before
	known  bool // false in an empty slot of the cache
}

// A Scanner reads texts into characters. Its zero value is ready to use.
type Scanner struct {
	chars []Char
	// Searching Unicode's tables costs more than the rest of detection, and a text has few distinct characters.
	cache [2048]Char
}

// Scan returns the characters of the text's NFC form. They are valid until the next call.
func (s *Scanner) Scan(text string) []Char {
	if !s.read(text) {
		if composed := norm.NFC.String(text); composed != text {
			s.read(composed)
		}
	}
	return s.chars
}

// read fills s.chars, and reports whether the text is surely in NFC.
func (s *Scanner) read(text string) bool {
	chars, stable := s.chars[:0], true
	for _, r := range text {
		slot := &s.cache[uint32(r)%uint32(len(s.cache))]
		if slot.Rune != r || !slot.known {
			*slot = describe(r)
		}
		stable = stable && slot.stable
		chars = append(chars, *slot)
	}
	s.chars = chars
	return stable
}

func describe(r rune) Char {
	char := Char{Rune: r, Folded: unicode.ToLower(r), known: true}
	spelt := string(r)
	char.stable = norm.NFC.PropertiesString(spelt).BoundaryBefore() && norm.NFC.QuickSpanString(spelt) == len(spelt)
	switch {
	case r == '’':
		char.Folded = '\''
	case unicode.IsLetter(r), unicode.IsMark(r) && !unicode.Is(unicode.Variation_Selector, r):
		char.Class = Letter
	case unicode.IsDigit(r):
		char.Class = Digit
	case unicode.IsSpace(r):
		char.Class = Space
	}
	return char
}

// Words returns the text's runs of letters, folded.
func (s *Scanner) Words(text string) []string {
	var words []string
	var word []rune
	for _, char := range append(s.Scan(text), Char{}) {
		if char.Class == Letter {
			word = append(word, char.Folded)
		} else if len(word) > 0 {
			words, word = append(words, string(word)), word[:0]
		}
	}
	return words
}
