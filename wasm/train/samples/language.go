package samples

import (
	"math"
	"math/rand/v2"
)

// Language is all the training text of one label.
type Language struct {
	prose        []*Prose
	vocabularies []*Vocabulary
	proseTable   aliasTable
	wordTable    aliasTable
	// scarcity is 1 for a language with almost no words, and near 0 for one with many.
	scarcity float64
	// listShare is how often running text is made up from word lists.
	listShare float64
	// Neighbour, if set, is a close language with far more text. Many of its words
	// are this language's too, and only missing from the corpus; so some are borrowed.
	Neighbour *Language
}

// NewLanguage draws each source by its weight and the square root of its size.
// It needs at least one source that is not empty.
func NewLanguage(prose []*Prose, vocabularies []*Vocabulary) *Language {
	language := &Language{prose: prose, vocabularies: vocabularies}
	var proseWeights, wordWeights []float64
	proseTotal, wordTotal, distinct := 0.0, 0.0, 0
	for _, source := range prose {
		weight := source.Weight * math.Sqrt(float64(source.Size()))
		proseWeights, proseTotal = append(proseWeights, weight), proseTotal+weight
	}
	for _, source := range vocabularies {
		weight := source.Weight * math.Sqrt(float64(source.Size()))
		wordWeights, wordTotal = append(wordWeights, weight), wordTotal+weight
		distinct = max(distinct, source.Size())
	}
	language.proseTable, language.wordTable = newAliasTable(proseWeights), newAliasTable(wordWeights)
	language.listShare = wordTotal / (wordTotal + proseTotal)
	language.scarcity = 1 / (1 + float64(distinct)/10000)
	return language
}

func (l *Language) span(random *rand.Rand, count int, words [][]uint16) [][]uint16 {
	listShare := l.listShare
	if count < minRunningWords && l.wordTable != nil {
		listShare = max(listShare, 0.9)
	}
	if random.Float64() < listShare {
		return l.vocabularies[l.wordTable.draw(random)].span(random, count, words)
	}
	return l.prose[l.proseTable.draw(random)].span(random, count, words)
}

// minRunningWords is the fewest words that are drawn as running text.
const minRunningWords = 3

// running draws fewer than minRunningWords words as often as running text has them.
func (l *Language) running(random *rand.Rand, count int, words [][]uint16) [][]uint16 {
	words = l.span(random, minRunningWords, words)
	return words[:min(count, len(words))]
}

// word draws one word of the kind that stands alone.
func (l *Language) word(random *rand.Rand) []uint16 {
	var one [1][]uint16
	return l.span(random, 1, one[:0])[0]
}
