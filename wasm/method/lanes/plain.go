//go:build !(goexperiment.simd && (wasm || amd64 || arm64))

package lanes

import (
	"math"
	"slices"
)

// Choose makes the choices from the last to the first, on rows that are blocks long.
func Choose(sums []Sums, costs []Costs, choices []Choice, blocks int) {
	for _, choice := range slices.Backward(choices) {
		for block := range blocks {
			for lane := range Width {
				least := int16(math.MaxInt16)
				for way := range Ways {
					least = min(least, sums[int(choice.Sums[way])+block][lane]+int16(costs[int(choice.Costs[way])+block][Slot(lane)]))
				}
				sums[int(choice.Target)+block][lane] = least
			}
		}
	}
}

// Subtract takes base from sums.
func Subtract(sums, base *Sums) {
	for lane := range sums {
		sums[lane] -= base[lane]
	}
}

// Dot returns the product of a sparse vector with each lane of weights.
func Dot(weights []Floats, vector []Entry) (products Floats) {
	for _, entry := range vector {
		for lane, weight := range weights[entry.Feature] {
			products[lane] += float32(weight * entry.Value)
		}
	}
	return products
}

// AddScaled adds a sparse vector to each lane of weights, times that lane's scale.
func AddScaled(weights []Floats, vector []Entry, scales *Floats) {
	for _, entry := range vector {
		for lane, scale := range scales {
			weights[entry.Feature][lane] += float32(scale * entry.Value)
		}
	}
}
