package train

import (
	"math"
	"math/rand/v2"
	"simd"
	"slices"

	"isogloss/wasm/model"
)

const width = model.Width

// lanes is a multiple of every vector width, in float32s.
const lanes = 16

// network is a table being trained. A row's weights are kept as real numbers
// from -1 to 1, of which a profile stores only the sign. They are read through
// a ramp that steepens until it is the sign, and learn as if it were not there.
type network struct {
	stride  int       // the classes, rounded up to whole vectors
	rows    []float32 // by row, then weight
	classes []float32 // by class, then weight
	// byWeight is a recent copy of classes, by weight, then class.
	byWeight []float32
	// Adagrad's sums of squared gradients.
	rowEffort, classEffort []float32

	sum, gradient []float32
	scores, steps []float32
	classStep     []float32
	active        []int32
	dice          uint32
}

func newNetwork(rows, classes int, random *rand.Rand) *network {
	stride := (classes + lanes - 1) / lanes * lanes
	n := &network{
		stride: stride,
		rows:   make([]float32, rows*width), classes: make([]float32, classes*width), byWeight: make([]float32, width*stride),
		rowEffort: make([]float32, rows), classEffort: make([]float32, classes),
		classStep: make([]float32, classes), active: make([]int32, classes),
		sum: make([]float32, width), gradient: make([]float32, width), scores: make([]float32, stride),
	}
	for i := range n.classes {
		n.classes[i] = float32(random.NormFloat64()) * 0.2
	}
	for i := range n.rowEffort {
		n.rowEffort[i] = 0.05
	}
	for i := range n.classEffort {
		n.classEffort[i] = 1000
	}
	n.refresh()
	return n
}

func (n *network) refresh() {
	for class, effort := range n.classEffort {
		n.classStep[class] = 1 / sqrt(effort)
		for i, weight := range n.classes[class*width:][:width] {
			n.byWeight[i*n.stride+class] = weight
		}
	}
}

// forward sets sum, and scores to the logits on top of the given offsets.
func forward(n *network, e *example, steepness float32, offsets []float32) {
	ramp, high, low := simd.BroadcastFloat32s(steepness), simd.BroadcastFloat32s(1), simd.BroadcastFloat32s(-1)
	for at := 0; at < width; at += ramp.Len() {
		var sum simd.Float32s
		for i, row := range e.rows {
			weights := simd.LoadFloat32s(n.rows[int(row)*width+at:]).Mul(ramp).Min(high).Max(low)
			sum = weights.MulAdd(simd.BroadcastFloat32s(e.weights[i]), sum)
		}
		sum.Store(n.sum[at:])
	}
	for at := 0; at < n.stride; at += ramp.Len() {
		var odd simd.Float32s
		even := simd.LoadFloat32s(offsets[at:])
		for i := 0; i < width; i += 2 {
			even = simd.LoadFloat32s(n.byWeight[i*n.stride+at:]).MulAdd(simd.BroadcastFloat32s(n.sum[i]), even)
			odd = simd.LoadFloat32s(n.byWeight[(i+1)*n.stride+at:]).MulAdd(simd.BroadcastFloat32s(n.sum[i+1]), odd)
		}
		even.Add(odd).Store(n.scores[at:])
	}
}

// exponentiate replaces scores by their exponentials, the largest being 1, and returns their sum.
func exponentiate(scores []float32) float32 {
	var spill [lanes]float32
	largest := simd.LoadFloat32s(scores)
	for at := 0; at < len(scores); at += largest.Len() {
		largest = largest.Max(simd.LoadFloat32s(scores[at:]))
	}
	largest.Store(spill[:])
	top := spill[0]
	for _, score := range spill[:largest.Len()] {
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
	total.Store(spill[:])
	sum := float32(0)
	for _, part := range spill[:largest.Len()] {
		sum += part
	}
	return sum
}

// pace holds what changes as training goes on.
type pace struct{ steepness, rowRate, classRate, push float32 }

// slight is the least slope that is worth a step.
const slight = 0.02

// learn takes one step of gradient descent on the softmax loss.
func (n *network) learn(e *example, offsets []float32, p pace) {
	forward(n, e, p.steepness, offsets)
	total, right := exponentiate(n.scores), float32(0)
	for _, score := range n.scores[e.first:e.end] {
		right += score
	}
	// Few wrong classes have a slope worth following. The slight ones are
	// rounded at random to least or to nothing: always dropping them would
	// reward every score for rising.
	n.dice += 0x9E3779B9
	count, least := 0, total*slight
	bar := math.Float32bits(least * float32(n.dice>>8) / (1 << 24))
	for class, score := range n.scores[:len(n.classEffort)] {
		n.active[count] = int32(class)
		if math.Float32bits(score) > bar {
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
		n.rowEffort[row] += e.weights[i] * e.weights[i] * size
		n.steps[i] = n.rowEffort[row]
	}
	learnRows(n, e, size, p)
}

// learnClasses moves the active classes, and sets gradient for the rows.
func learnClasses(n *network, active []int32, share float32, p pace) {
	size := squaredLength(n.sum)
	for _, class := range active {
		n.scores[class] *= share
		n.classEffort[class] += n.scores[class] * n.scores[class] * size
	}
	rate := simd.BroadcastFloat32s(-p.classRate)
	for at := 0; at < width; at += rate.Len() {
		var gradient simd.Float32s
		sum := simd.LoadFloat32s(n.sum[at:]).Mul(rate)
		for _, class := range active {
			place := n.classes[int(class)*width+at:]
			weights := simd.LoadFloat32s(place)
			gradient = weights.MulAdd(simd.BroadcastFloat32s(n.scores[class]), gradient)
			sum.MulAdd(simd.BroadcastFloat32s(n.scores[class]*n.classStep[class]), weights).Store(place)
		}
		gradient.Store(n.gradient[at:])
	}
}

// learnRows moves the example's rows, given their efforts in steps.
func learnRows(n *network, e *example, size float32, p pace) {
	rate := simd.BroadcastFloat32s(-p.rowRate)
	for at := 0; at < len(e.rows); at += rate.Len() {
		weights, _ := simd.LoadFloat32sPart(e.weights[at:])
		steps := n.steps[at:cap(n.steps)]
		weights.Mul(rate).Div(simd.LoadFloat32s(steps).Sqrt()).Store(steps)
	}
	high, low := simd.BroadcastFloat32s(1), simd.BroadcastFloat32s(-1)
	ramp, push := simd.BroadcastFloat32s(p.steepness), simd.BroadcastFloat32s(-p.push*sqrt(size/float32(width)))
	for at := 0; at < width; at += high.Len() {
		gradient := simd.LoadFloat32s(n.gradient[at:])
		for i, row := range e.rows {
			place := n.rows[int(row)*width+at:]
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
