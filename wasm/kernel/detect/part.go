package detect

import (
	"math"
	"simd/archsimd"
	"unsafe"

	"isogloss/wasm/kernel/profile"
	"isogloss/wasm/kernel/text"
)

// A part is the words of a text that are in one script and, as far as is known, in one language.
type part struct {
	scores
	// Its words are those from firstWord up to endWord in Engine.order.
	firstWord, endWord, firstTerm, endTerm int32
	// offset is what its scores are raised by, to compare with other parts'.
	offset int32
	// next is the best of its scores that has not been answered.
	next int32
	// scale is the bits that a unit of product is worth for a plain word.
	scale  float32
	script uint8
	// hasFarTail is set when only the shortlist has any probability.
	hasFarTail bool
	_          [6]int32
	shortlist
	_ [7]int32
}

func (e *Engine) wordsOf(part *part) []uint16 { return e.order[part.firstWord:part.endWord] }

func (part *part) table(p *profile.Profile) *profile.Table {
	return &p.Tables[part.script%text.MaxScripts]
}

// hasShortlist reports whether the part was scored word by word. One term needs no limit.
func (part *part) hasShortlist() bool { return part.endTerm-part.firstTerm > 1 }

const (
	// A shortlist is picked by the places of the sum that have at least roughShare of the mean size.
	roughShare = 0.5
	// limitedGain makes up for what the limits take from words, since a profile's scales are fitted to their plain sum.
	limitedGain = 1.125
)

// score scores every class of the part's table. Its terms start at the given one.
func (e *Engine) score(p *profile.Profile, options *CompiledOptions, part *part, firstTerm int32) {
	table, hasIdeograph := part.table(p), false
	part.firstTerm, part.endTerm, part.hasFarTail = firstTerm, firstTerm, false
	if table.Density >= syllableDensity {
		for _, index := range e.wordsOf(part) {
			hasIdeograph = hasIdeograph || e.Scanner.Words[index%text.MaxUnits].HasIdeograph()
		}
	}
	if table.Rows == 0 {
		// The script has one label, or none.
		part.top, part.best = scoreBias, 0
		if table.Classes > 0 {
			part.top = options.prior(table, 0)
			part.best = part.top - options.penaltiesFor(hasIdeograph)[table.FirstClass/4][0]
		}
		return
	}
	maxWeight := float32(e.collect(p, part, table))
	keys := float32(e.sum.add(e.terms.all[part.firstTerm:part.endTerm])) / (maxWeight * float32(table.LookUps))
	part.scale = scaleAt(table, keys)
	if !part.hasShortlist() {
		part.compute(p, table, &e.sum, options, hasIdeograph, part.scale/maxWeight, 0)
		return
	}
	part.compute(p, table, &e.sum, options, hasIdeograph, part.scale/maxWeight, roughShare)
	part.choose(&part.scores, table)
	// A long text's evidence is halved until it fits the range of scores.
	for scale := limitedGain * part.scale / maxWeight; ; scale /= 2 {
		e.scoreTerms(p, part, table, scale)
		if part.rescore(table, options) {
			return
		}
	}
}

// rescore replaces the scores of the shortlist by those of its terms, unless they lie too far apart.
// All rise by as much as it takes for none to fall, so the other classes stay behind.
func (part *part) rescore(table *profile.Table, options *CompiledOptions) (fits bool) {
	const maxSpread, farBits = 400 * oneBit / lastPlace, 20
	even, odd := archsimd.LoadInt32x4Array(&part.evidence[0]), archsimd.LoadInt32x4Array(&part.evidence[1])
	most := laneMax(even.Max(odd))
	if most+laneMax(even.Min(odd).Neg()) > maxSpread {
		return false
	}
	exact, base := (*[shortlisted]int32)(unsafe.Pointer(&part.exact)), int32(math.MinInt32)
	for i, class := range &part.classes {
		exact[i] = options.prior(table, class) + (part.evidence[i/4][i%4]-most)*lastPlace
		base = max(base, *part.score(class)-exact[i])
	}
	top, best := part.top, part.best
	for i, class := range &part.classes {
		score, candidate := part.score(class), part.candidate(class)
		exact[i] += base
		*candidate += exact[i] - *score
		*score = exact[i]
		top, best = max(top, *score), max(best, *candidate)
	}
	part.top, part.best, part.hasFarTail = top, best, top-part.tail > farBits*oneBit
	return true
}

// mass returns the sum of 2^(score - top) over the part's classes.
func (part *part) mass(table *profile.Table) float32 {
	switch {
	case table.Rows == 0:
		return 1
	case part.hasFarTail:
		return total(part.exact[:], part.top)
	}
	return total(part.all[:table.Classes/4], part.top)
}

// scaleAt interpolates a table's scale for a text of so many keys.
func scaleAt(table *profile.Table, keys float32) float32 {
	knot, at := 0, float32(4)
	for ; knot < profile.Knots-1; knot, at = knot+1, 2*at {
		if keys < 2*at {
			low, high := table.Scales[knot], table.Scales[knot+1]
			return low + float32((high-low)*(keys/at-1))
		}
	}
	return table.Scales[knot]
}
