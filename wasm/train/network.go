package train

import (
	"math/rand/v2"
	"simd"
)

// lanes is a multiple of every vector width, in float32s.
const lanes = 16

// network is a table being trained. A row's weights are kept as real numbers
// from -1 to 1, of which a profile stores only the sign. They are read through
// a ramp that steepens until it is the sign, and learn as if it were not there.
type network struct {
	width   int
	stride  int       // the classes, rounded up to whole vectors
	rows    []float32 // by row, then weight
	classes []float32 // by class, then weight
	// Adagrad's sums of squared gradients.
	rowSquaredGradients, classSquaredGradients []float32
	// These two are brought up to date once a batch. byWeight is classes transposed.
	byWeight, classStep []float32

	// The rest holds the buffers of one example.
	sum, gradient []float32
	scores, steps []float32
	active        []int32
	noise         uint32
}

func newNetwork(rows, classes, width int, random *rand.Rand) *network {
	stride := (classes + lanes - 1) / lanes * lanes
	n := &network{
		width: width, stride: stride,
		rows: make([]float32, rows*width), classes: make([]float32, classes*width), byWeight: make([]float32, width*stride),
		rowSquaredGradients: make([]float32, rows), classSquaredGradients: make([]float32, classes),
		classStep: make([]float32, classes), active: make([]int32, classes),
		sum: make([]float32, width), gradient: make([]float32, width), scores: make([]float32, stride),
	}
	useHugePages(n.rows)
	for i := range n.classes {
		n.classes[i] = float32(random.NormFloat64()) * 0.2
	}
	for i := range n.rowSquaredGradients {
		n.rowSquaredGradients[i] = 0.05
	}
	for i := range n.classSquaredGradients {
		n.classSquaredGradients[i] = 200
	}
	n.refresh()
	return n
}

func (n *network) refresh() {
	for class, squaredGradients := range n.classSquaredGradients {
		n.classStep[class] = 1 / sqrt(squaredGradients)
		for i, weight := range n.classes[class*n.width:][:n.width] {
			n.byWeight[i*n.stride+class] = weight
		}
	}
}

// The functions that use package simd are not methods, which Go 1.27 cannot compile.

// forward sets sum, and scores to the logits on top of the given offsets.
func forward(n *network, e *example, steepness float32, offsets []float32) {
	ramp, high, low := simd.BroadcastFloat32s(steepness), simd.BroadcastFloat32s(1), simd.BroadcastFloat32s(-1)
	for at := 0; at < n.width; at += ramp.Len() {
		var sum simd.Float32s
		for i, row := range e.rows {
			weights := simd.LoadFloat32s(n.rows[int(row)*n.width+at:]).Mul(ramp).Min(high).Max(low)
			sum = weights.MulAdd(simd.BroadcastFloat32s(e.weights[i]), sum)
		}
		sum.Store(n.sum[at:])
	}
	for at := 0; at < n.stride; at += ramp.Len() {
		var odd simd.Float32s
		even := simd.LoadFloat32s(offsets[at:])
		for i := 0; i < n.width; i += 2 {
			even = simd.LoadFloat32s(n.byWeight[i*n.stride+at:]).MulAdd(simd.BroadcastFloat32s(n.sum[i]), even)
			odd = simd.LoadFloat32s(n.byWeight[(i+1)*n.stride+at:]).MulAdd(simd.BroadcastFloat32s(n.sum[i+1]), odd)
		}
		even.Add(odd).Store(n.scores[at:])
	}
}

// exponentiate replaces scores by their exponentials, the largest being 1, and returns their sum.
func exponentiate(scores []float32) float32 {
	var buffer [lanes]float32
	largest := simd.LoadFloat32s(scores)
	for at := 0; at < len(scores); at += largest.Len() {
		largest = largest.Max(simd.LoadFloat32s(scores[at:]))
	}
	largest.Store(buffer[:])
	top := buffer[0]
	for _, score := range buffer[:largest.Len()] {
		if score > top {
			top = score
		}
	}
	var total simd.Float32s
	for at := 0; at < len(scores); at += largest.Len() {
		// (1 + x/256)^256 is near enough to e^x for a gradient. The floor keeps it from underflowing.
		x := simd.LoadFloat32s(scores[at:]).Sub(simd.BroadcastFloat32s(top)).Max(simd.BroadcastFloat32s(-40))
		x = x.MulAdd(simd.BroadcastFloat32s(1.0/256), simd.BroadcastFloat32s(1))
		x = x.Mul(x)
		x = x.Mul(x)
		x = x.Mul(x)
		x = x.Mul(x)
		x = x.Mul(x)
		x = x.Mul(x)
		x = x.Mul(x)
		x = x.Mul(x)
		x.Store(scores[at:])
		total = total.Add(x)
	}
	total.Store(buffer[:])
	sum := float32(0)
	for _, part := range buffer[:largest.Len()] {
		sum += part
	}
	return sum
}
