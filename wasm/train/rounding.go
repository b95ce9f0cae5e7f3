package train

import (
	"gonum.org/v1/gonum/floats"

	"isogloss/wasm/model"
)

// signSteepness makes the ramp the sign.
const signSteepness = 1e20

// roundClasses stores the classes' weights in a table, and replaces them by
// what was stored. It returns what one unit of a stored weight is worth.
func (n *network) roundClasses(table *model.DraftTable) float64 {
	weights := make([][model.Width]float64, len(table.Classes))
	for class := range weights {
		for bit, weight := range n.classes[class*model.Width:][:model.Width] {
			weights[class][bit] = float64(weight)
		}
	}
	unit := storeWeights(table, weights)
	for class := range weights {
		for bit, weight := range table.Classes[class].Weights() {
			n.classes[class*model.Width+bit] = float32(weight * unit)
		}
	}
	return unit
}

// storedLength is the length given to the longest class. The kernel's 16 bits
// are then shared evenly between the classes' weights and the sum.
const storedLength = 180

// storeWeights rounds real weights into a table's classes, and returns what one unit is worth.
func storeWeights(table *model.DraftTable, weights [][model.Width]float64) (unit float64) {
	// What all classes share decides nothing.
	var mean [model.Width]float64
	for class := range weights {
		floats.AddScaled(mean[:], 1/float64(len(weights)), weights[class][:])
	}
	for class := range weights {
		floats.Sub(weights[class][:], mean[:])
		unit = max(unit, floats.Norm(weights[class][:], 2)/storedLength, 1e-9)
	}
	for class := range weights {
		floats.Scale(1/unit, weights[class][:])
		table.Classes[class].SetWeights(weights[class], table.WeightBits)
	}
	return unit
}

// signs returns the rows as a profile stores them.
func (n *network) signs() []uint64 {
	rows := make([]uint64, len(n.rowEffort))
	for i, weight := range n.rows {
		if weight > 0 {
			rows[i/model.Width] |= 1 << (i % model.Width)
		}
	}
	return rows
}
