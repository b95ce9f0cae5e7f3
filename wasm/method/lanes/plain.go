//go:build !(goexperiment.simd && (wasm || amd64 || arm64))

package lanes

import "math"

// Cheapest sets the row of sums at target to the least, over the steps, of costs plus sums.
// A row is blocks long, and there is at least one step.
func Cheapest(sums []Sums, costs []Costs, steps []Step, target, blocks int) {
	for block := range blocks {
		for lane := range Width {
			least := int16(math.MaxInt16)
			for _, step := range steps {
				least = min(least, sums[int(step.Sums)+block][lane]+int16(costs[int(step.Costs)+block][Slot(lane)]))
			}
			sums[target+block][lane] = least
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
