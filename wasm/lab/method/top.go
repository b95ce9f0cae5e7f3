package method

import (
	"cmp"
	"math"
	"slices"
)

// TopIndexes returns the indexes below size of the top greatest weights, greatest first.
// Of equal weights, the lower index comes first.
func TopIndexes(size, top int, weight func(index int) float64) []int {
	var best []int
	trim := func() {
		slices.SortStableFunc(best, func(a, b int) int { return cmp.Compare(weight(b), weight(a)) })
		best = best[:min(top, len(best))]
	}
	threshold := math.Inf(-1)
	for index := 0; index < size && top > 0; index++ {
		if weight(index) > threshold {
			if best = append(best, index); len(best)/2 >= top {
				trim()
				threshold = weight(best[top-1])
			}
		}
	}
	trim()
	return best
}

// TopFeatures returns the top features by weight, strongest first.
func TopFeatures(features []Feature, top int) []Feature {
	var strongest []Feature
	for _, i := range TopIndexes(len(features), top, func(i int) float64 { return features[i].Weight }) {
		strongest = append(strongest, features[i])
	}
	return strongest
}
