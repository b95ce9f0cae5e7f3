package unilid

import (
	"cmp"
	"math"
	"strings"
	"unicode/utf8"

	"isogloss/wasm/method"
	"isogloss/wasm/method/trie"
)

// A candidate is a token of two bytes or more, and how much it is worth keeping.
type candidate struct {
	spelling string
	worth    float64
}

// best returns the spellings of the worthiest candidates.
func best(candidates []candidate, size int, meter method.Meter) []string {
	method.Sort(candidates, meter, func(a, b candidate) int {
		if a.worth != b.worth {
			return cmp.Compare(b.worth, a.worth)
		}
		return strings.Compare(a.spelling, b.spelling)
	})
	spellings := make([]string, min(size, len(candidates)))
	for i := range spellings {
		spellings[i] = candidates[i].spelling
	}
	return spellings
}

// learnTokens learns a unigram-LM vocabulary (Kudo 2018). It begins with frequent substrings,
// and alternates EM with dropping the quarter that the likelihood misses least.
func learnTokens(units []unit, options Options, meter method.Meter) []string {
	size := options.VocabularySize - 256
	longer := best(frequentSubstrings(units, options, meter.Part(0, 0.2)), int(Knob["seeds"]*float64(size)), meter)
	steps := int(math.Ceil(math.Log(float64(len(longer)+1)/float64(size+1)) / math.Log(4.0/3)))
	options.Rounds = min(options.Rounds, 2)
	for step := 0; len(longer) > size; step++ {
		meter := meter.Part(0.2, 1).Nth(min(step, steps-1), steps)
		e := newEstimator(newVocabulary(withBytes(longer), meter))
		e.run(units, options, meter.Part(0, 0.7))
		longer = best(e.losses(meter.Part(0.7, 1)), max(size, len(longer)*3/4), meter)
	}
	method.Sort(longer, meter, strings.Compare)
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
		_, without := e.lattice.cheapestCut(func(other int32) float64 { return costs[other] })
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
		meter.Seldom(i, 100*len(units))
		for at, b := range u.text {
			if utf8.RuneStart(b) {
				cursors = append(cursors, cursor{int32(i), int32(at), trie.Root})
			}
		}
	}
	minCount := 1 + float32(size)/float32(Knob["mindiv"])
	if !options.Words {
		minCount++ // or each row would be learnt by heart
	}
	minCount = float32(math.Floor(float64(minCount)))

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
			meter.Seldom(node, math.MaxInt32)
			if counts[node] < minCount {
				continue
			}
			symbols = substrings.Spell(symbols[:0], int32(node))
			spelling := make([]byte, len(symbols))
			for i, symbol := range symbols {
				spelling[i] = byte(symbol)
			}
			if len(spelling) > 1 && len(spelling) <= maxTokenBytes && (length == 1 || utf8.Valid(spelling)) {
				candidates = append(candidates, candidate{string(spelling), float64(counts[node])})
			}
		}
	}
	if options.Words && Knob["nowords"] == 0 {
		candidates = append(candidates, longWords(units, options.MaxTokenLength, float64(minCount), meter)...)
	}
	return candidates
}

// longWords returns the frequent units of more than length characters.
func longWords(units []unit, length int, minCount float64, meter method.Meter) []candidate {
	counts := map[string]float64{}
	for i, u := range units {
		meter.Seldom(i, math.MaxInt32)
		if len(u.text) <= maxTokenBytes && utf8.RuneCount(u.text) > length {
			counts[string(u.text)] += u.weight
		}
	}
	var words []candidate
	for word, count := range counts {
		if count >= minCount {
			words = append(words, candidate{word, count * max(1, Knob["wordworth"])})
		}
	}
	return words
}
