// Package samples draws training text: spans of a language's sentences and
// word lists, augmented the way people write, and text that is no language.
package samples

import (
	"math/rand/v2"
	"strings"
	"unicode"
	"unicode/utf16"
)

// tokens is a list of short strings in UTF-16, stored end to end.
type tokens struct {
	units []uint16
	ends  []uint32
}

func (t *tokens) add(token string) {
	for _, r := range token {
		t.units = utf16.AppendRune(t.units, r)
	}
	t.ends = append(t.ends, uint32(len(t.units)))
}

func (t *tokens) bounds(i int) (start, end uint32) {
	if i > 0 {
		start = t.ends[i-1]
	}
	return start, t.ends[i]
}

func (t *tokens) at(i int) []uint16 {
	start, end := t.bounds(i)
	return t.units[start:end]
}

// Prose is running text from one source.
type Prose struct {
	words tokens // the last of each line ends in '\n'
	// Weight scales how often the source is drawn.
	Weight float64
}

// maxTokenLength is where text written without spaces is cut into tokens.
const maxTokenLength = 24

// isUnspaced reports whether r is Han or kana.
func isUnspaced(r rune) bool { return r >= 0x3040 && r <= 0x9FFF }

// splitTokens cuts a line at white space, keeping one space after each word.
// Chinese and Japanese are cut into pairs of characters, and other long runs into pieces.
func splitTokens(line string, yield func(string)) {
	for field := range strings.FieldsSeq(line) {
		start, letters := 0, 0
		for at, r := range field {
			if letters >= 2 && isUnspaced(r) || letters >= maxTokenLength && r >= 0x0E00 && unicode.IsLetter(r) {
				yield(field[start:at])
				start, letters = at, 0
			}
			letters++
		}
		yield(field[start:] + " ")
	}
}

// NewProse makes a source of the given lines.
func NewProse(lines []string, weight float64) *Prose {
	prose := &Prose{Weight: weight}
	for _, line := range lines {
		before := len(prose.words.ends)
		splitTokens(line, prose.words.add)
		if len(prose.words.ends) > before {
			prose.words.units[len(prose.words.units)-1] = '\n'
		}
	}
	return prose
}

// Size returns the number of words.
func (p *Prose) Size() int { return len(p.words.ends) }

// span appends about count consecutive words. A short span stays in its line.
func (p *Prose) span(random *rand.Rand, count int, words [][]uint16) [][]uint16 {
	for at := random.IntN(p.Size()); at < p.Size() && count > 0; at++ {
		word := p.words.at(at)
		words = append(words, word)
		if count--; word[len(word)-1] == '\n' && count+len(words) <= 5 {
			break
		}
	}
	return words
}
