package train

import (
	"isogloss/wasm/kernel/profile"
	"isogloss/wasm/train/draft"
)

// signSteepness makes the ramp the sign.
const signSteepness = 1e20

// roundClasses stores the classes' weights in a table, and replaces them by
// what was stored. It returns what one unit of a stored weight is worth.
func (n *network) roundClasses(table *draft.Table) float64 {
	weights := make([][profile.Width]float64, len(table.Classes))
	for class := range weights {
		for bit, weight := range n.classes[class*n.width:][:n.width] {
			weights[class][bit] = float64(weight)
		}
	}
	unit := table.SetWeights(weights)
	for class := range weights {
		stored := table.Classes[class].Weights()
		for bit, weight := range stored[:n.width] {
			n.classes[class*n.width+bit] = float32(weight * unit)
		}
	}
	return unit
}

// signs returns the rows as a profile stores them.
func (n *network) signs() []uint64 {
	rows := make([]uint64, len(n.rowSquaredGradients))
	for i, weight := range n.rows {
		if weight > 0 {
			rows[i/n.width] |= 1 << (i % n.width)
		}
	}
	return rows
}
