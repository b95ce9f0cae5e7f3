package unilid

import (
	"cmp"
	"math"
	"strings"
	"unicode/utf8"

	"isogloss/wasm/lab/ngram"
	"isogloss/wasm/lab/trie"
	"isogloss/wasm/progress"
)

const (
	// bytesPerCount raises the count that makes a substring frequent as the text grows.
	bytesPerCount = 1_000_000
	// wordBonus favours whole words as first candidates, since each one saves several tokens.
	wordBonus = 5
)

// A candidate is a token of two bytes or more, and the gain from keeping it.
type candidate struct {
	spelling string
	score    float64
}

// best returns the spellings of the best candidates, in the order that they have.
func best(candidates []candidate, size int) []string {
	least, ties := math.Inf(-1), 0 // the score of the last to be kept, and how many to keep of that score
	if size < len(candidates) {
		scores := make([]float64, len(candidates))
		for i, c := range candidates {
			scores[i] = c.score
		}
		progress.Sort(scores, func(a, b float64) int { return cmp.Compare(b, a) })
		for least = scores[size]; ties < size && scores[size-1-ties] == least; {
			ties++
		}
	}
	var spellings []string
	for _, c := range candidates {
		if c.score > least || c.score == least && ties > 0 {
			if spellings = append(spellings, c.spelling); c.score == least {
				ties--
			}
		}
	}
	return spellings
}

// learnTokens learns a unigram-LM vocabulary (Kudo 2018). It begins with frequent substrings,
// and alternates EM with dropping the quarter that the likelihood misses least.
func learnTokens(units []unit, options Options) []string {
	size := options.VocabularySize - 256
	next := progress.Split(2)
	next("learning the vocabulary")
	longer := best(frequentSubstrings(units, options), size*3/2+1000)
	progress.Sort(longer, strings.Compare)
	next("learning the vocabulary")
	first := len(longer)
	options.Rounds = min(options.Rounds, 2)
	for len(longer) > size {
		progress.At(first-len(longer), first-size)
		e := newEstimator(newVocabulary(withBytes(longer)))
		e.run(units, options)
		longer = best(e.losses(), max(size, len(longer)*3/4))
	}
	return withBytes(longer)
}

// losses estimates how much log likelihood goes with each token, were its uses cut into others.
func (e *estimator) losses() []candidate {
	tokens := e.vocabulary.tokens
	costs := make([]float64, len(tokens))
	for token, probability := range e.probabilities {
		costs[token] = -math.Log(probability)
	}
	candidates := make([]candidate, 0, len(tokens))
	for token := 256; token < len(tokens); token++ {
		progress.Tick(1)
		own := costs[token]
		costs[token] = math.Inf(1)
		e.lattice.fill(e.vocabulary, []byte(tokens[token]))
		without := e.lattice.cheapestCut(func(other int32) float64 { return costs[other] })
		costs[token] = own
		candidates = append(candidates, candidate{tokens[token], e.counts[token] * (without - own)})
	}
	return candidates
}

// A cursor is an occurrence of a substring, which may grow to the right.
type cursor struct{ unit, end, node int32 }

// frequentSubstrings returns runs of whole characters, the beginnings of single characters, and
// whole words. It lengthens only the substrings that are frequent, so memory stays near the text's size.
func frequentSubstrings(units []unit, options Options) []candidate {
	size := 0
	for _, u := range units {
		size += len(u.text)
	}
	cursors := make([]cursor, 0, size)
	for i, u := range units {
		progress.Tick(1)
		for at, b := range u.text {
			if utf8.RuneStart(b) {
				cursors = append(cursors, cursor{int32(i), int32(at), trie.Root})
			}
		}
	}
	minCount := float32(1 + size/bytesPerCount)
	if !options.Words {
		minCount++ // or each row would be learnt by heart
	}

	substrings, counts := trie.New(), []float32{0}
	var candidates []candidate
	var symbols []int32
	for length := 1; length <= options.MaxTokenLength; length++ {
		progress.At(length-1, options.MaxTokenLength)
		firstNew := substrings.Len()
		growing := cursors[:0]
		for _, c := range cursors {
			progress.Tick(1)
			u := &units[c.unit]
			if int(c.end) == len(u.text) || length > 1 && counts[c.node] < minCount {
				continue
			}
			for first := c.end; int(c.end) < len(u.text) && (c.end == first || !utf8.RuneStart(u.text[c.end])); c.end++ {
				if c.node = substrings.Add(c.node, int32(u.text[c.end])); int(c.node) == len(counts) {
					counts = append(counts, 0)
				}
				counts[c.node] += float32(u.weight)
			}
			growing = append(growing, c)
		}
		cursors = growing
		for node := firstNew; node < len(counts); node++ {
			progress.Tick(1)
			if counts[node] < minCount {
				continue
			}
			symbols = substrings.Spell(symbols[:0], int32(node))
			spelling := make([]byte, len(symbols))
			for i, symbol := range symbols {
				spelling[i] = byte(symbol)
			}
			if len(spelling) > 1 && len(spelling) <= maxTokenBytes && (length == 1 || utf8.Valid(spelling)) {
				// Smoothing relies on the short tokens. Without it, a token scores the text that it covers.
				score := float64(counts[node])
				if options.Smoothing == 0 {
					score *= float64(length)
				}
				candidates = append(candidates, candidate{string(spelling), score})
			}
		}
	}
	if options.Words {
		candidates = append(candidates, longWords(units, options.MaxTokenLength, float64(minCount))...)
	}
	return candidates
}

// longWords returns the frequent units of more than length characters.
func longWords(units []unit, length int, minCount float64) []candidate {
	var counts ngram.Counter
	for _, u := range units {
		progress.Tick(1)
		if len(u.text) <= maxTokenBytes && utf8.RuneCount(u.text) > length {
			counts.Add(string(u.text), u.weight)
		}
	}
	var words []candidate
	for _, word := range counts.Items {
		if word.Value >= minCount {
			words = append(words, candidate{word.Gram, word.Value * wordBonus})
		}
	}
	return words
}
