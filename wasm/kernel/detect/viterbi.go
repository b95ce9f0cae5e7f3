package detect

import (
	"math"
	"simd/archsimd"

	"isogloss/wasm/kernel/profile"
	"isogloss/wasm/kernel/text"
)

// The costs of a path, in the units of a score.
const (
	// A change of language costs less where a sentence or a line ends.
	switchInSentence, switchAtStop = 17 * oneBit, 10 * oneBit
	// maxWordCost caps what one word costs a language: any text may borrow a word.
	maxWordCost = 9 * oneBit
	// otherScriptWeight is the wordWeight in another script that costs a language one bit.
	otherScriptWeight = 32
	// spanKeys is the length of text whose scale is used for single words.
	spanKeys = 24
)

// A path is its score, less that of the best path, with the word at which its
// last run began in the low bits. One integer maximum then does a step of Viterbi's algorithm.
const (
	startMask = text.MaxUnits - 1
	// noPath is worse than any real path, and far enough from overflow.
	noPath = -1 << 30
)

// viterbi finds the likeliest language of each word. A change costs the same from
// any language, so each word need only remember the run that was best there.
type viterbi struct {
	byClass [profile.MaxClasses / 4][4]int32
	// bestStarts is, for each word, the first word of the best run that ends with it.
	bestStarts [text.MaxUnits]uint16
	// cuts holds the first word of each span, the last span first.
	cuts [text.MaxUnits]uint16
}

// step is what one word does to the paths of a table.
type step struct {
	// A path goes on at the cost of shift, or is replaced by entry and its prior.
	shift, entry int32
	// It then pays how far its likelihood is below winner, held between least and most.
	winner, least, most int32
}

// cutWords fills viterbi.cuts and returns their count.
func (e *Engine) cutWords(p *profile.Profile, options *CompiledOptions, words []text.Word) int {
	present := scriptsOf(words)
	// unknown is the path of the scripts that have no label.
	best, unknown := int32(0), int32(noPath)
	for i := range words {
		word := &words[i]
		foreign := step{shift: best &^ startMask, entry: int32(i) - switchInSentence}
		if i > 0 && e.stopBetween(p, words[i-1].End, word.Start) != 0 {
			foreign.entry = int32(i) - switchAtStop
		}
		foreign.least = min(wordWeight(p, word), 100*otherScriptWeight) * (oneBit / otherScriptWeight)
		foreign.most = foreign.least
		unknown = max(unknown-foreign.shift, foreign.entry)
		if p.Tables[word.Script%text.MaxScripts].Classes > 0 {
			unknown -= foreign.least + maxWordCost
		}
		best = unknown
		for rest := present; rest != 0; rest &= rest - 1 {
			table, next := &p.Tables[lowestBit(rest)], foreign
			if lowestBit(rest) == word.Script {
				e.scoreWord(p, options, words[i:i+1], &next)
			}
			first, end := table.FirstClass/4, (table.FirstClass+table.Classes)/4
			best = max(best, advance(e.viterbi.byClass[first:end], options.priors[first:end], e.scores.all[:end-first], &next, i == 0))
		}
		e.viterbi.bestStarts[i] = uint16(best & startMask)
	}
	count := 0
	for end := len(words); end > 0; count++ {
		end = int(e.viterbi.bestStarts[end-1])
		e.viterbi.cuts[count] = uint16(end)
	}
	return count
}

// scoreWord scores a word, and sets what it costs the paths of its own script.
func (e *Engine) scoreWord(p *profile.Profile, options *CompiledOptions, word []text.Word, next *step) {
	next.least, next.most = 0, 0
	if table := &p.Tables[word[0].Script%text.MaxScripts]; table.Rows > 0 {
		e.sum.add(p, &e.Scanner, word, word[0].Script)
		e.scores.compute(p, table, &e.sum, options, scaleAt(table, spanKeys)/text.Plain)
		next.winner, next.most = e.scores.top-options.prior(table, e.scores.top), maxWordCost/text.Plain*int32(word[0].Weight)
	}
}

// advance takes a step on each path, and returns the best.
func advance(paths, priors, scores [][4]int32, next *step, isFirst bool) int32 {
	shift, entry := archsimd.BroadcastInt32x4(next.shift), archsimd.BroadcastInt32x4(next.entry-scoreBias)
	winner, least, most := archsimd.BroadcastInt32x4(next.winner), archsimd.BroadcastInt32x4(next.least), archsimd.BroadcastInt32x4(next.most)
	noStart, best := archsimd.BroadcastInt32x4(^startMask), archsimd.BroadcastInt32x4(math.MinInt32)
	priors, scores = priors[:len(paths)], scores[:len(paths)]
	for i := range paths {
		prior := archsimd.LoadInt32x4Array(&priors[i])
		path := prior.And(noStart).Add(entry)
		if !isFirst {
			path = path.Max(archsimd.LoadInt32x4Array(&paths[i]).Sub(shift))
		}
		cost := winner.Sub(archsimd.LoadInt32x4Array(&scores[i])).Add(prior).Max(least).Min(most)
		path = path.Sub(cost.And(noStart))
		path.StoreArray(&paths[i])
		best = best.Max(path)
	}
	return laneMax(best)
}
