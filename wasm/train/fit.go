package train

import (
	"math"
	"math/rand/v2"

	"isogloss/wasm/train/draft"
)

const (
	batchSize = 256
	// Classes are rounded and frozen this far through training, so that the rows can make up for the rounding.
	freezeAt = 0.8
)

// fit trains the tableJob's table, and stores its classes' weights there. It
// returns the network, and what one unit of a stored weight is worth in it.
//
// One goroutine draws examples while this one learns them, in order: so two
// cores work, and a seed still gives one result.
func (j *tableJob) fit(table *draft.Table, progress func(spans int)) (n *network, unit float64) {
	batches := max(1, int(j.Spans*1e6/batchSize))
	const inFlight = 16
	full, empty := make(chan []example, inFlight), make(chan []example, inFlight)
	for range inFlight {
		empty <- make([]example, batchSize)
	}
	go func() {
		s := j.newSampler(0)
		for range batches {
			batch := <-empty
			for i := range batch {
				s.next(&batch[i])
			}
			full <- batch
		}
	}()
	n = newNetwork(j.Rows, j.classes(), j.Width, rand.New(rand.NewPCG(j.recipe.Seed, 0)))
	offsets := j.offsets(n.stride)
	for done := range batches {
		if done == int(freezeAt*float64(batches)) {
			unit = n.roundClasses(table)
		}
		batch, p := <-full, j.scheduleAt(float64(done)/float64(batches))
		if unit > 0 {
			p.classRate = 0
		}
		for i := range batch {
			n.learn(&batch[i], offsets[batch[i].length], p)
		}
		n.refresh()
		empty <- batch
		progress(batchSize)
	}
	return n, unit
}

// offsets returns, for each length, the log of how often each class is drawn.
// With those added in training, the network itself learns likelihoods alone,
// and any prior can be applied when detecting.
func (j *tableJob) offsets(stride int) [][]float32 {
	var byLength [][]float32
	for _, length := range j.recipe.Lengths {
		offsets, draws := make([]float32, stride), j.draws(length.To)
		for class := range offsets {
			offsets[class] = -1000
			if class < len(draws) && draws[class] > 0 {
				offsets[class] = float32(math.Log(draws[class]))
			}
		}
		byLength = append(byLength, offsets)
	}
	return byLength
}

// scheduleAt returns the learning rates and the ramp after a share of training. The weights stay soft for
// most of it, and are then pushed away from zero while the ramp becomes a step.
func (j *tableJob) scheduleAt(share float64) schedule {
	const firstSteepness, lastSteepness, lastPush = 2, 500, 0.15
	return schedule{
		steepness: float32(firstSteepness * math.Pow(lastSteepness/firstSteepness, share*share*share)),
		rowRate:   float32(j.RateScale * j.recipe.RowRate * (1 - 0.98*share)),
		classRate: float32(j.RateScale * j.recipe.ClassRate * (1 - share)),
		push:      float32(lastPush * share * share),
	}
}
