package samples

import (
	"math"
	"math/rand/v2"
	"strings"
	"unicode"
)

// Vocabulary is a list of words with counts. One goroutine at a time may draw from it.
type Vocabulary struct {
	words tokens
	// Running text draws words nearly by their counts. Words that stand alone
	// are rarer ones: people search for "harbour", not for "the".
	running, alone batchSampler
	Weight         float64
}

// NewVocabulary makes a source of words. Alone, they are drawn by count^countExponent.
func NewVocabulary(words []string, counts []float64, countExponent, weight float64) *Vocabulary {
	vocabulary := &Vocabulary{Weight: weight}
	running, alone := make([]float64, len(words)), make([]float64, len(words))
	for i, word := range words {
		vocabulary.words.add(word + " ")
		logCount := math.Log(counts[i])
		running[i], alone[i] = math.Exp(0.92*logCount), math.Exp(countExponent*logCount)
	}
	vocabulary.running.table, vocabulary.alone.table = newAliasTable(running), newAliasTable(alone)
	return vocabulary
}

// VocabularyOf counts the words of lines.
func VocabularyOf(lines []string, countExponent, weight float64) *Vocabulary {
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
	return NewVocabulary(words, counts, countExponent, weight)
}

// Size returns the number of different words.
func (v *Vocabulary) Size() int { return len(v.words.ends) }

func (v *Vocabulary) span(random *rand.Rand, count int, words [][]uint16) [][]uint16 {
	sampler := &v.running
	if count < minRunningWords {
		sampler = &v.alone
	}
	for range count {
		words = append(words, sampler.draw(random, &v.words))
	}
	return words
}

// batchSampler draws words many at a time, so that their cache misses overlap.
type batchSampler struct {
	table aliasTable
	drawn [32]struct{ start, end uint32 }
	left  int
	// prefetched keeps the compiler from dropping the reads that fetch the words.
	prefetched uint16
}

func (b *batchSampler) draw(random *rand.Rand, words *tokens) []uint16 {
	if b.left == 0 {
		var bits [len(b.drawn)]uint64
		for i := range bits {
			bits[i] = random.Uint64()
		}
		for i := range bits {
			b.prefetched += uint16(b.table.entry(bits[i]).alias)
		}
		for i := range bits {
			b.drawn[i].start = uint32(b.table.pick(bits[i]))
		}
		for i := range b.drawn {
			b.drawn[i].start, b.drawn[i].end = words.bounds(int(b.drawn[i].start))
		}
		for _, word := range &b.drawn {
			b.prefetched += words.units[word.start]
		}
		b.left = len(b.drawn)
	}
	b.left--
	return words.units[b.drawn[b.left].start:b.drawn[b.left].end]
}
