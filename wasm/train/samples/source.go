// Package samples draws training text: spans of a language's sentences and
// word lists, roughened the way people write, and text that is no language.
package samples

import (
	"math"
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

// longestToken is where text written without spaces is cut into tokens.
const longestToken = 24

// isUnspaced reports whether r is Han or kana.
func isUnspaced(r rune) bool { return r >= 0x3040 && r <= 0x9FFF }

// splitTokens cuts a line at white space, keeping one space after each word.
// Chinese and Japanese are cut into pairs of characters, and other long runs into pieces.
func splitTokens(line string, yield func(string)) {
	for field := range strings.FieldsSeq(line) {
		start, letters := 0, 0
		for at, r := range field {
			if letters >= 2 && isUnspaced(r) || letters >= longestToken && r >= 0x0E00 && unicode.IsLetter(r) {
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

// Vocabulary is a list of words with counts. One goroutine at a time may draw from it.
type Vocabulary struct {
	words tokens
	// Running text draws words nearly by their counts. Words that stand alone
	// are rarer ones: people search for "harbour", not for "the".
	running, alone urn
	Weight         float64
}

// NewVocabulary makes a source of words. Alone, they are drawn by count^flatness.
func NewVocabulary(words []string, counts []float64, flatness, weight float64) *Vocabulary {
	vocabulary := &Vocabulary{Weight: weight}
	running, alone := make([]float64, len(words)), make([]float64, len(words))
	for i, word := range words {
		vocabulary.words.add(word + " ")
		logCount := math.Log(counts[i])
		running[i], alone[i] = math.Exp(0.92*logCount), math.Exp(flatness*logCount)
	}
	vocabulary.running.odds, vocabulary.alone.odds = newLottery(running), newLottery(alone)
	return vocabulary
}

// VocabularyOf counts the words of lines.
func VocabularyOf(lines []string, flatness, weight float64) *Vocabulary {
	var words []string
	var counts []float64
	places := map[string]int{}
	for _, line := range lines {
		splitTokens(line, func(token string) {
			word := strings.ToLower(strings.TrimFunc(token, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsMark(r) }))
			if at, isKnown := places[word]; isKnown {
				counts[at]++
			} else if word != "" {
				places[word] = len(words)
				words, counts = append(words, word), append(counts, 1)
			}
		})
	}
	return NewVocabulary(words, counts, flatness, weight)
}

// Size returns the number of different words.
func (v *Vocabulary) Size() int { return len(v.words.ends) }

func (v *Vocabulary) span(random *rand.Rand, count int, words [][]uint16) [][]uint16 {
	urn := &v.running
	if count < shortestRunning {
		urn = &v.alone
	}
	for range count {
		words = append(words, urn.draw(random, &v.words))
	}
	return words
}

// urn draws words many at a time, so that their cache misses overlap.
type urn struct {
	odds  lottery
	drawn [32]struct{ start, end uint32 }
	left  int
	// warmth keeps the compiler from dropping the reads that fetch the words.
	warmth uint16
}

func (u *urn) draw(random *rand.Rand, words *tokens) []uint16 {
	if u.left == 0 {
		var bits [len(u.drawn)]uint64
		for i := range bits {
			bits[i] = random.Uint64()
		}
		for i := range bits {
			u.warmth += uint16(u.odds.ticket(bits[i]).alias)
		}
		for i := range bits {
			u.drawn[i].start = uint32(u.odds.pick(bits[i]))
		}
		for i := range u.drawn {
			u.drawn[i].start, u.drawn[i].end = words.bounds(int(u.drawn[i].start))
		}
		for _, word := range &u.drawn {
			u.warmth += words.units[word.start]
		}
		u.left = len(u.drawn)
	}
	u.left--
	return words.units[u.drawn[u.left].start:u.drawn[u.left].end]
}
