package cavnar

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"testing"

	"isogloss/wasm/lab/method"
	. "isogloss/wasm/lab/methodtest"
)

func plainRanking(text string, size int) []string {
	counts := map[string]int{}
	for word := range strings.FieldsSeq(text) {
		padded := []rune(" " + word + " ")
		for n := 1; n <= 5; n++ {
			for i := 0; i+n <= len(padded); i++ {
				counts[string(padded[i:i+n])]++
			}
		}
	}
	delete(counts, " ")
	grams := slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) })
	return grams[:min(size, len(grams))]
}

func TestDistancesAgreeWithTheDefinition(t *testing.T) {
	corpus, text := Corpus(3, 10), Sentence(1, 50, 8)
	for _, size := range []int{20, 300} {
		m := Must(Train(corpus, Options{size}))
		explanation := m.Explain(Request(text, 3)).(method.DistanceExplanation)
		for label, texts := range corpus.ByLabel() {
			ranking, want := plainRanking(strings.Join(texts, " "), size), 0
			for rank, gram := range plainRanking(text, size) {
				if other := slices.Index(ranking, gram); other >= 0 {
					want += max(rank-other, other-rank)
				} else {
					want += size
				}
			}
			Near(t, "distance", explanation.Distances[label].Distance, float64(want), 0)
		}
		lead := 0.0
		for _, term := range explanation.Terms {
			lead += term.Weight
		}
		Near(t, "the terms' sum", lead, explanation.Distances[1].Distance-explanation.Distances[0].Distance, 0)
	}
}
