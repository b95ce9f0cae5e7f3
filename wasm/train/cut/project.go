package cut

import (
	"math"

	"gonum.org/v1/gonum/floats"
)

// project rewrites rows in place, and returns the classes' weights for the new rows.
// Axis i is the part of class i+1 that the classes before it do not span.
func project(rows []uint64, classes []vector, digits []int) []vector {
	var axes []vector
	for _, class := range classes[1:] {
		floats.Sub(class[:], classes[0][:])
		for _, axis := range axes {
			floats.AddScaled(class[:], -floats.Dot(class[:], axis[:]), axis[:])
		}
		floats.Scale(1/max(floats.Norm(class[:], 2), 1e-9), class[:])
		axes = append(axes, class)
	}

	weights, shorter := make([]vector, len(classes)), make([]uint64, len(rows))
	firstBit := 0
	for i, axis := range axes {
		values := make([]float64, len(rows))
		for row, signs := range rows {
			for bit, weight := range axis {
				values[row] += weight * float64(int(signs>>bit&1)*2-1)
			}
		}
		step := bestStep(values, digits[i])
		for row, value := range values {
			shorter[row] |= uint64(level(value, step, digits[i])) << firstBit
		}
		// A digit that is worth 2^d steps adds half of that when set, and takes half away when not.
		for class := range classes {
			along := floats.Dot(classes[class][:], axis[:])
			for digit := range digits[i] {
				weights[class][firstBit+digit] = along * math.Ldexp(step, digit-1)
			}
		}
		firstBit += digits[i]
	}
	copy(rows, shorter)
	return weights
}

// level returns which of 2^digits evenly spaced levels around zero is nearest.
func level(value, step float64, digits int) int {
	return max(0, min(1<<digits-1, int(math.Floor(value/step))+1<<(digits-1)))
}

func bestStep(values []float64, digits int) (best float64) {
	reach, leastError := max(floats.Max(values), -floats.Min(values), 1e-9), math.Inf(1)
	for clip := 1.0; clip > 0.3; clip -= 0.05 {
		step, squaredError := math.Ldexp(clip*reach, 1-digits), 0.0
		for _, value := range values {
			miss := (float64(level(value, step, digits)-1<<(digits-1))+0.5)*step - value
			squaredError += miss * miss
		}
		if squaredError < leastError {
			best, leastError = step, squaredError
		}
	}
	return best
}
