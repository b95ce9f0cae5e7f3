package detect

import (
	"simd/archsimd"

	"isogloss/wasm/kernel/profile"
	"isogloss/wasm/kernel/text"
)

const (
	// What a change of language costs in bits, inside a phrase and after punctuation.
	splitCost, splitCostAtPause = 26, 14
	// A rival with less than minRivalShare of the words cannot be the main language.
	minRivalShare = 0.2
	minSplitWords = 5
)

// split looks for runs of words that suit a rival better than they do the part's best class. If they are a good
// share of it, it moves them to the end of the part's words and returns their count.
func (e *Engine) split(p *profile.Profile, part *part) (moved int32) {
	words := e.wordsOf(part)
	if !part.hasShortlist() || len(words) < minSplitWords {
		return 0
	}
	// Evidence counts for less in a long text, and so must a change of language.
	leader, unit := uint(part.find(classOf(part.top))), part.scale/scaleAt(part.table(p), usualKeys)*(oneBit/lastPlace)
	usualCost, pauseCost := int32(splitCost*unit), int32(splitCostAtPause*unit)
	// Viterbi's algorithm for two states, against each rival at once. A lead is how much better it is
	// to have reached the word in the rival's language, and it is within a change's cost of nothing.
	var even, odd, evenGain, oddGain archsimd.Int32x4
	for i, index := range words {
		cost := archsimd.BroadcastInt32x4(usualCost)
		if e.Scanner.Words[index%text.MaxUnits].FollowsPause {
			cost = archsimd.BroadcastInt32x4(pauseCost)
		}
		evenGain, oddGain = evenGain.Add(even.Max(cost).Sub(cost)), oddGain.Add(odd.Max(cost).Sub(cost))
		t := &e.terms.all[e.terms.ofWord[index%text.MaxUnits]%maxTerms]
		own := archsimd.BroadcastInt32x4(t.evidence[leader/4%2][leader%4])
		even = even.Min(cost).Max(cost.Neg()).Add(archsimd.LoadInt32x4Array(&t.evidence[0]).Sub(own))
		odd = odd.Min(cost).Max(cost.Neg()).Add(archsimd.LoadInt32x4Array(&t.evidence[1]).Sub(own))
		even.StoreArray(&e.leads[i%text.MaxUnits][0])
		odd.StoreArray(&e.leads[i%text.MaxUnits][1])
	}
	var gains [2][4]int32
	var zero archsimd.Int32x4
	evenGain, oddGain = evenGain.Add(even.Max(zero)), oddGain.Add(odd.Max(zero))
	evenGain.StoreArray(&gains[0])
	oddGain.StoreArray(&gains[1])
	gain, rival := laneMax(evenGain.Max(oddGain)), uint(0)
	if gain <= 0 {
		return 0
	}
	for gains[rival/4%2][rival%4] != gain {
		rival++
	}
	isRival, cost := false, int32(0)
	for i := len(words) - 1; i >= 0; i-- {
		lead := e.leads[i%text.MaxUnits][rival/4%2][rival%4]
		isRival = lead > cost || isRival && lead >= -cost
		e.scratch[i%text.MaxUnits], cost = 0, usualCost
		if isRival {
			e.scratch[i%text.MaxUnits] = 1
			moved++
		}
		if e.Scanner.Words[words[i]%text.MaxUnits].FollowsPause {
			cost = pauseCost
		}
	}
	if float32(moved) < minRivalShare*float32(len(words)) || int(moved) == len(words) {
		return 0
	}
	kept, rivals := 0, 0
	for i, index := range words {
		if e.scratch[i%text.MaxUnits] == 0 {
			words[kept] = index
			kept++
		} else {
			e.scratch[rivals%text.MaxUnits] = index
			rivals++
		}
	}
	copy(words[kept:], e.scratch[:rivals])
	return moved
}
