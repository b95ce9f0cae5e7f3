package geometric

import (
	"iter"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"isogloss/wasm/lab/method"
	"isogloss/wasm/progress"
)

// A cleaner reduces a text to words over an alphabet, with one space between them.
type cleaner struct {
	alphabet []rune // sorted; empty for the paper's a to z
	scanner  method.Scanner
}

func (c *cleaner) learn(corpus method.Corpus) {
	letters := map[rune]bool{}
	progress.Stage("learning the alphabet")
	for _, row := range corpus.Rows {
		progress.Tick(len(row.Text))
		for _, char := range c.scanner.Scan(row.Text) {
			if char.Class == method.Letter {
				letters[char.Folded] = true
			}
		}
	}
	c.alphabet = slices.Sorted(maps.Keys(letters))
}

// clean turns whatever is outside the alphabet into a space. With a learnt alphabet the text also
// begins and ends in a space, so that the edges of a lone word count.
func (c *cleaner) clean(text string) string {
	cleaned := []byte{' '}
	for _, char := range append(c.scanner.Scan(text), method.Char{}) {
		before := len(cleaned)
		if len(c.alphabet) == 0 {
			if unicode.IsMark(char.Folded) {
				continue
			}
			cleaned = appendPlain(cleaned, char.Folded)
		} else if _, known := slices.BinarySearch(c.alphabet, char.Folded); known {
			cleaned = utf8.AppendRune(cleaned, char.Folded)
		}
		if len(cleaned) == before && cleaned[before-1] != ' ' {
			cleaned = append(cleaned, ' ')
		}
	}
	if len(c.alphabet) == 0 || len(cleaned) == 1 {
		return strings.TrimSpace(string(cleaned))
	}
	return string(cleaned)
}

// undecomposed spells the Latin letters that have no accent to take off.
var undecomposed = map[rune]string{'ß': "ss", 'æ': "ae", 'œ': "oe", 'ø': "o", 'ı': "i", 'ł': "l", 'đ': "d"}

// appendPlain appends a letter's spelling in a to z, if it has one.
func appendPlain(cleaned []byte, letter rune) []byte {
	if letter >= utf8.RuneSelf {
		letter, _ = utf8.DecodeRuneInString(norm.NFD.String(string(letter)))
	}
	if letter >= 'a' && letter <= 'z' {
		return append(cleaned, byte(letter))
	}
	return append(cleaned, undecomposed[letter]...)
}

func countGrams(cleaned string, n int) int { return utf8.RuneCountInString(cleaned) - n + 1 }

// grams yields the overlapping n-grams of a text, for n of 1 or 2.
func grams(cleaned string, n int) iter.Seq[string] {
	return func(yield func(string) bool) {
		previous := -1
		for at, r := range cleaned {
			if n == 1 {
				previous = at
			}
			if previous >= 0 && !yield(cleaned[previous:at+utf8.RuneLen(r)]) {
				return
			}
			previous = at
		}
	}
}
