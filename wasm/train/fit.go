package train

import (
	"math"
	"math/rand/v2"

	"isogloss/wasm/model"
)

const (
	batchSize = 256
	// Classes are rounded and frozen this far through training, so that the rows can make up for the rounding.
	freezeAt = 0.8
)

// fit trains the course's table, and stores its classes' weights there. It
// returns the network, and what one unit of a stored weight is worth in it.
//
// One goroutine draws examples while this one learns them, in order: so two
// cores work, and a seed still gives one result.
func (c *course) fit(table *model.DraftTable, progress func(spans int)) (n *network, unit float64) {
	batches := max(1, int(c.Spans*1e6/batchSize))
	const inFlight = 16
	full, spent := make(chan []example, inFlight), make(chan []example, inFlight)
	for range inFlight {
		spent <- make([]example, batchSize)
	}
	go func() {
		lesson := c.newLesson(0)
		for range batches {
			batch := <-spent
			for i := range batch {
				lesson.next(&batch[i])
			}
			full <- batch
		}
	}()
	n = newNetwork(c.Rows, c.classes(), c.Width, rand.New(rand.NewPCG(c.recipe.Seed, 0)))
	offsets := c.offsets(n.stride)
	for done := range batches {
		if done == int(freezeAt*float64(batches)) {
			unit = n.roundClasses(table)
		}
		batch, p := <-full, c.paceAt(float64(done)/float64(batches))
		if unit > 0 {
			p.classRate = 0
		}
		for i := range batch {
			n.learn(&batch[i], offsets[batch[i].length], p)
		}
		n.refresh()
		spent <- batch
		progress(batchSize)
	}
	return n, unit
}

// offsets returns, for each length, the log of how often each class is drawn.
// With those added in training, the network itself learns likelihoods alone,
// and any prior can be applied when detecting.
func (c *course) offsets(stride int) [][]float32 {
	var byLength [][]float32
	for _, length := range c.recipe.Lengths {
		offsets, draws := make([]float32, stride), c.draws(length.To)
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

// paceAt returns the pace after a share of training. The weights stay soft for
// most of it, and are then pushed away from zero while the ramp becomes a step.
func (c *course) paceAt(share float64) pace {
	const firstSteepness, lastSteepness, lastPush = 2, 500, 0.15
	return pace{
		steepness: float32(firstSteepness * math.Pow(lastSteepness/firstSteepness, share*share*share)),
		rowRate:   float32(c.Pace * c.recipe.RowRate * (1 - 0.98*share)),
		classRate: float32(c.Pace * c.recipe.ClassRate * (1 - share)),
		push:      float32(lastPush * share * share),
	}
}
