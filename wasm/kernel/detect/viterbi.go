package detect

import (
	"math"
	"simd/archsimd"

	"isogloss/wasm/kernel/profile"
	"isogloss/wasm/kernel/text"
)

// What it costs, in bits, to change to the text's main language, to the one that all borrow from, and to any other.
const returnCost, popularCost, switchCost = 2, 4, 12

// The cost also depends on the place. It is least after a span in another script, where there is a cut anyway.
const afterSpan, atStop, inSentence, inToken = 8, 12, 16, 64

// usualKeys is the length of text whose scale is used for single words.
const usualKeys = 24

// A path is its score, less that of the best path, with the word at which its
// last run began in the low bits. One integer maximum then does a step of Viterbi's algorithm.
const startMask = text.MaxUnits - 1

// viterbi finds the likeliest language of each word. A change costs the same from
// any language, so each word need only remember the run that was best there.
type viterbi struct {
	paths [profile.MaxTableClasses / 4][4]int32
	// switchCosts is what a change to each class costs, divided by inSentence.
	switchCosts [profile.MaxTableClasses / 4][4]int32
	// words has the indexes of one script's words, and bestStarts for each the first of the best run that ends with it.
	words, bestStarts [text.MaxUnits]uint16
	// labels is the label of each word's run, and confidences that run's.
	labels      [text.MaxUnits]int16
	confidences [text.MaxUnits]float32
}

// findRuns sets bestStarts for some words of one script, given the class that suits them best as a whole.
func (e *Engine) findRuns(p *profile.Profile, options *CompiledOptions, table *profile.Table, words []uint16, main int32) {
	const rarestPrior = -20 * oneBit
	v, vectors, part := &e.viterbi, table.Classes/4, &e.parts[0]
	for class := range table.Classes {
		cost := int32(switchCost * oneBit)
		if class == table.Popular {
			cost = popularCost * oneBit
		}
		// A rare language is rarer still inside another.
		cost -= 2 * min(max(options.prior(table, class)-scoreBias, rarestPrior), 0)
		if class == main {
			cost = returnCost * oneBit
		}
		v.switchCosts[class/4][class%4] = cost / inSentence &^ startMask
	}
	best, scale := int32(0), scaleAt(table, usualKeys)/text.Plain
	for i, index := range words {
		word := &e.Scanner.Words[index%text.MaxUnits]
		e.countRows(p, table, word, &e.terms.all[0])
		e.sum.add(e.terms.all[:1])
		part.compute(p, table, &e.sum, options, true, scale, 0)
		var next step
		next.word, next.shift, next.place = int32(i), best&^startMask, inSentence
		next.winner, next.limit = part.top-options.prior(table, classOf(part.top)), limitOf(word)
		switch before := (index - 1) % text.MaxUnits; {
		case i > 0 && e.Scanner.Words[before].Script != word.Script && v.labels[before] != noLabel:
			next.place = afterSpan
		case word.StartsSentence:
			next.place = atStop
		case word.Start <= e.Scanner.Words[before].End+1 && e.Scanner.Input[word.Start-1] > ' ':
			next.place = inToken
		}
		best = v.advance(options.priors[table.FirstClass/4:][:vectors], part.all[:vectors], &next)
		v.bestStarts[i%text.MaxUnits] = uint16(best & startMask)
	}
}

// step is what one word does to the paths.
type step struct {
	// A path goes on at the cost of shift, or starts anew at word, for its class's switch cost times place.
	word, shift, place int32
	// It then pays how far its likelihood is below winner, up to limit.
	winner, limit int32
}

// advance takes a step on each path, and returns the best.
func (v *viterbi) advance(priors, scores [][4]int32, next *step) int32 {
	word, shift, place := archsimd.BroadcastInt32x4(next.word), archsimd.BroadcastInt32x4(next.shift), archsimd.BroadcastInt32x4(next.place)
	winner, limit := archsimd.BroadcastInt32x4(next.winner), archsimd.BroadcastInt32x4(next.limit)
	noStart, best := archsimd.BroadcastInt32x4(^startMask), archsimd.BroadcastInt32x4(math.MinInt32)
	var zero archsimd.Int32x4
	paths, switchCosts, scores := v.paths[:len(priors)], v.switchCosts[:len(priors)], scores[:len(priors)]
	for i := range paths {
		path := word.Sub(archsimd.LoadInt32x4Array(&switchCosts[i]).Mul(place))
		if next.word > 0 {
			path = path.Max(archsimd.LoadInt32x4Array(&paths[i]).Sub(shift))
		}
		cost := winner.Sub(archsimd.LoadInt32x4Array(&scores[i])).Add(archsimd.LoadInt32x4Array(&priors[i])).Max(zero).Min(limit)
		path = path.Sub(cost.And(noStart))
		path.StoreArray(&paths[i])
		best = best.Max(path)
	}
	return laneMax(best)
}
