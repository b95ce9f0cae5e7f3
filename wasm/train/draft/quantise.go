package draft

import (
	"math"
	"slices"

	"isogloss/wasm/kernel/profile"

	"gonum.org/v1/gonum/floats"
)

// storedNorm is the greatest norm of a class. The kernel's 16 bits
// are then shared evenly between the classes' weights and the sum.
const storedNorm = 180

// SetWeights rounds real weights into a table's classes, and returns what one unit is worth.
func (t *Table) SetWeights(weights [][profile.Width]float64) (unit float64) {
	// What all classes share decides nothing.
	var mean [profile.Width]float64
	for class := range weights {
		floats.AddScaled(mean[:], 1/float64(len(weights)), weights[class][:])
	}
	for class := range weights {
		floats.Sub(weights[class][:], mean[:])
		unit = max(unit, floats.Norm(weights[class][:], 2)/storedNorm, 1e-9)
	}
	for class := range weights {
		floats.Scale(1/unit, weights[class][:])
		t.Classes[class].setWeights(weights[class], t.WeightBits)
	}
	return unit
}

// Weights returns the weight of each bit of a row.
func (c *Class) Weights() (weights [profile.Width]float64) {
	for bit, level := range c.Levels {
		weights[bit] = float64(profile.Unpack(int32(level), c.Step))
	}
	return weights
}

// setWeights stores the nearest weights that levels of the given bits allow.
func (c *Class) setWeights(weights [profile.Width]float64, bits int) {
	top := float64(int(1)<<(bits-1) - 1)
	largest := max(slices.Max(weights[:]), -slices.Min(weights[:]))
	minError := math.Inf(1)
	// Clipping the largest weights buys finer steps for the rest.
	for clip := 1.0; clip > 0.5; clip -= 0.02 {
		try := Class{Class: c.Class, Step: max(1, int32(math.Ceil(clip*largest*profile.StepUnit/top)))}
		squaredError := 0.0
		for bit, weight := range weights {
			try.Levels[bit] = int8(max(-top-1, min(top, math.Round(weight*profile.StepUnit/float64(try.Step)))))
			miss := float64(profile.Unpack(int32(try.Levels[bit]), try.Step)) - weight
			squaredError += miss * miss
		}
		if squaredError < minError {
			*c, minError = try, squaredError
		}
	}
}
