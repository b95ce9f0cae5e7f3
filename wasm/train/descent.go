package train

import (
	"math"
	"simd"
	"slices"
)

// schedule holds what changes as training goes on.
type schedule struct{ steepness, rowRate, classRate, push float32 }

// minGradient is the least gradient that is worth a step.
const minGradient = 0.02

// learn takes one step of gradient descent on the softmax loss.
func (n *network) learn(e *example, offsets []float32, p schedule) {
	forward(n, e, p.steepness, offsets)
	total, right := exponentiate(n.scores), float32(0)
	for _, score := range n.scores[e.first:e.end] {
		right += score
	}
	// Few wrong classes have a gradient worth following. The small ones are
	// rounded at random to least or to nothing: always dropping them would
	// reward every score for rising.
	n.noise += 0x9E3779B9
	count, least := 0, total*minGradient
	threshold := math.Float32bits(least * float32(n.noise>>8) / (1 << 24))
	for class, score := range n.scores[:len(n.classSquaredGradients)] {
		n.active[count] = int32(class)
		if math.Float32bits(score) > threshold {
			count++
		}
	}
	wrong, active := float32(0), n.active[:0]
	for _, class := range n.active[:count] {
		if int(class) < e.first || int(class) >= e.end {
			n.scores[class] = math.Float32frombits(max(math.Float32bits(n.scores[class]), math.Float32bits(least)))
			wrong, active = wrong+n.scores[class], append(active, class)
		}
	}
	if len(active) == 0 {
		return
	}
	for class := e.first; class < e.end; class++ {
		n.scores[class] *= -wrong / right
		active = append(active, int32(class))
	}
	learnClasses(n, active, 1/total, p)
	size := squaredLength(n.gradient)
	n.steps = slices.Grow(n.steps[:0], len(e.rows)+lanes)[:len(e.rows)]
	for i, row := range e.rows {
		n.rowSquaredGradients[row] += e.weights[i] * e.weights[i] * size
		n.steps[i] = n.rowSquaredGradients[row]
	}
	learnRows(n, e, size, p)
}

// learnClasses moves the active classes, and sets gradient for the rows.
func learnClasses(n *network, active []int32, share float32, p schedule) {
	size := squaredLength(n.sum)
	for _, class := range active {
		n.scores[class] *= share
		n.classSquaredGradients[class] += n.scores[class] * n.scores[class] * size
	}
	rate := simd.BroadcastFloat32s(-p.classRate)
	for at := 0; at < n.width; at += rate.Len() {
		var gradient simd.Float32s
		sum := simd.LoadFloat32s(n.sum[at:]).Mul(rate)
		for _, class := range active {
			place := n.classes[int(class)*n.width+at:]
			weights := simd.LoadFloat32s(place)
			gradient = weights.MulAdd(simd.BroadcastFloat32s(n.scores[class]), gradient)
			sum.MulAdd(simd.BroadcastFloat32s(n.scores[class]*n.classStep[class]), weights).Store(place)
		}
		gradient.Store(n.gradient[at:])
	}
}

// learnRows moves the example's rows, given their squared gradients in steps.
func learnRows(n *network, e *example, size float32, p schedule) {
	rate := simd.BroadcastFloat32s(-p.rowRate)
	for at := 0; at < len(e.rows); at += rate.Len() {
		weights, _ := simd.LoadFloat32sPart(e.weights[at:])
		steps := n.steps[at:cap(n.steps)]
		weights.Mul(rate).Div(simd.LoadFloat32s(steps).Sqrt()).Store(steps)
	}
	high, low := simd.BroadcastFloat32s(1), simd.BroadcastFloat32s(-1)
	ramp, push := simd.BroadcastFloat32s(p.steepness), simd.BroadcastFloat32s(-p.push*sqrt(size/float32(n.width)))
	for at := 0; at < n.width; at += high.Len() {
		gradient := simd.LoadFloat32s(n.gradient[at:])
		for i, row := range e.rows {
			place := n.rows[int(row)*n.width+at:]
			weights := simd.LoadFloat32s(place)
			slope := weights.Mul(ramp).Min(high).Max(low).MulAdd(push, gradient)
			slope.MulAdd(simd.BroadcastFloat32s(n.steps[i]), weights).Min(high).Max(low).Store(place)
		}
	}
}

func squaredLength(vector []float32) (sum float32) {
	for _, value := range vector {
		sum += value * value
	}
	return sum
}

func sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }
