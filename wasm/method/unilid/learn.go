package unilid

import (
	"cmp"
	"math"
	"strings"
	"unicode/utf8"

	"isogloss/wasm/method"
	"isogloss/wasm/method/profile"
	"isogloss/wasm/method/trie"
)

const (
	// bytesPerCount raises the count that makes a substring frequent as the text grows.
	bytesPerCount = 1_000_000
	// wordWorth favours whole words as first candidates, since each one saves several tokens.
	wordWorth = 5
)

// A candidate is a token of two bytes or more, and how much it is worth keeping.
type candidate struct {
	spelling string
	worth    float64
}

// best returns the spellings of the worthiest candidates, in the order that they have.
func best(candidates []candidate, size int, meter method.Meter) []string {
	least, ties := math.Inf(-1), 0 // the worth of the last to be kept, and how many to keep of that worth
	if size < len(candidates) {
		worths := make([]float64, len(candidates))
		for i, c := range candidates {
			worths[i] = c.worth
		}
		method.Sort(worths, meter, func(a, b float64) int { return cmp.Compare(b, a) })
		for least = worths[size]; ties < size && worths[size-1-ties] == least; {
			ties++
		}
	}
	var spellings []string
	for _, c := range candidates {
		if c.worth > least || c.worth == least && ties > 0 {
			if spellings = append(spellings, c.spelling); c.worth == least {
				ties--
			}
		}
	}
	return spellings
}

// learnTokens learns a unigram-LM vocabulary (Kudo 2018). It begins with frequent substrings,
// and alternates EM with dropping the quarter that the likelihood misses least.
func learnTokens(units []unit, options Options, meter method.Meter) []string {
	size := options.VocabularySize - 256
	longer := best(frequentSubstrings(units, options, meter.Part(0, 0.2)), size*3/2+1000, meter)
	method.Sort(longer, meter, strings.Compare)
	steps := int(math.Ceil(math.Log(float64(len(longer)+1)/float64(size+1)) / math.Log(4.0/3)))
	options.Rounds = min(options.Rounds, 2)
	for step := 0; len(longer) > size; step++ {
		meter := meter.Part(0.2, 1).Nth(min(step, steps-1), steps)
		e := newEstimator(newVocabulary(withBytes(longer), meter))
		e.run(units, options, meter.Part(0, 0.7))
		longer = best(e.losses(meter.Part(0.7, 1)), max(size, len(longer)*3/4), meter)
	}
	return withBytes(longer)
}

// losses estimates how much log likelihood goes with each token, were its uses cut into others.
func (e *estimator) losses(meter method.Meter) []candidate {
	tokens := e.vocabulary.tokens
	costs := make([]float64, len(tokens))
	for token, probability := range e.probabilities {
		costs[token] = -math.Log(probability)
	}
	candidates := make([]candidate, 0, len(tokens))
	for token := 256; token < len(tokens); token++ {
		meter.Seldom(token, len(tokens))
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
func frequentSubstrings(units []unit, options Options, meter method.Meter) []candidate {
	size := 0
	for _, u := range units {
		size += len(u.text)
	}
	cursors := make([]cursor, 0, size)
	for i, u := range units {
		meter.PauseSeldom(i)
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

	substrings, counts := trie.New(meter), []float32{0}
	var candidates []candidate
	var symbols []int32
	for length := 1; length <= options.MaxTokenLength; length++ {
		meter, firstNew := meter.Nth(length-1, options.MaxTokenLength), substrings.Len()
		growing := cursors[:0]
		for i, c := range cursors {
			meter.Seldom(i, len(cursors))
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
			meter.PauseSeldom(node)
			if counts[node] < minCount {
				continue
			}
			symbols = substrings.Spell(symbols[:0], int32(node))
			spelling := make([]byte, len(symbols))
			for i, symbol := range symbols {
				spelling[i] = byte(symbol)
			}
			if len(spelling) > 1 && len(spelling) <= maxTokenBytes && (length == 1 || utf8.Valid(spelling)) {
				// Smoothing relies on the short tokens. Without it, a token is worth the text that it covers.
				worth := float64(counts[node])
				if options.Smoothing == 0 {
					worth *= float64(length)
				}
				candidates = append(candidates, candidate{string(spelling), worth})
			}
		}
	}
	if options.Words {
		candidates = append(candidates, longWords(units, options.MaxTokenLength, float64(minCount), meter)...)
	}
	return candidates
}

// longWords returns the frequent units of more than length characters.
func longWords(units []unit, length int, minCount float64, meter method.Meter) []candidate {
	var counts profile.Tally
	for i, u := range units {
		meter.PauseSeldom(i)
		if len(u.text) <= maxTokenBytes && utf8.RuneCount(u.text) > length {
			counts.Add(string(u.text), u.weight)
		}
	}
	var words []candidate
	for _, word := range counts.Items {
		if word.Value >= minCount {
			words = append(words, candidate{word.Gram, word.Value * wordWorth})
		}
	}
	return words
}
