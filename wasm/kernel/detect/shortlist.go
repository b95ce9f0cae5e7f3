package detect

import (
	"simd/archsimd"
	"unsafe"

	"isogloss/wasm/kernel/profile"
	"isogloss/wasm/kernel/text"
)

// shortlisted is how many classes are scored word by word.
const shortlisted = 8

// A shortlist has the classes that the sum of a part's words suits best.
type shortlist struct {
	classes [shortlisted]int32
	// evidence is each one's sum over the terms, and exact its score by that.
	evidence, exact [2][4]int32
	// No class that is left out scores above tail.
	tail int32
}

// choose picks the best classes, the table's popular one, and two candidates at least, if there are two.
func (l *shortlist) choose(s *scores, table *profile.Table) {
	// A leader's rank is the count of those above it.
	a, b, c, d := archsimd.LoadInt32x4Array(&s.leaders[0]), archsimd.LoadInt32x4Array(&s.leaders[1]), archsimd.LoadInt32x4Array(&s.leaders[2]), archsimd.LoadInt32x4Array(&s.leaders[3])
	var aboveA, aboveB, aboveC, aboveD archsimd.Int32x4
	leaders := (*[16]int32)(unsafe.Pointer(&s.leaders))
	for _, score := range leaders {
		x := archsimd.BroadcastInt32x4(score)
		aboveA, aboveB = aboveA.Sub(x.Greater(a).ToInt32x4()), aboveB.Sub(x.Greater(b).ToInt32x4())
		aboveC, aboveD = aboveC.Sub(x.Greater(c).ToInt32x4()), aboveD.Sub(x.Greater(d).ToInt32x4())
	}
	var ranks [4][4]int32
	aboveA.StoreArray(&ranks[0])
	aboveB.StoreArray(&ranks[1])
	aboveC.StoreArray(&ranks[2])
	aboveD.StoreArray(&ranks[3])
	var sorted [16]int32
	for i, score := range leaders {
		sorted[ranks[i/4][i%4]&15] = classOf(score)
	}
	// The last three may lose their places, and a lane may hide more behind its second.
	l.classes, l.tail = [shortlisted]int32(sorted[:]), max(*s.score(sorted[shortlisted-3]), laneMax(b.Max(d)))
	last := shortlisted - 1
	if min(*s.candidate(sorted[0]), *s.candidate(sorted[1])) < minCandidate {
		for score, wanted := s.best, 2; wanted > 0 && score >= minCandidate; wanted-- {
			last = l.insert(last, classOf(score))
			score = after(s.candidates[:table.Classes/4], score)
		}
	}
	l.insert(last, table.Popular)
}

// insert puts a class at last, in place of another if it is not listed yet, and returns the next place to take.
func (l *shortlist) insert(last int, class int32) int {
	if at := l.find(class); at >= 0 && at <= last {
		l.classes[at] = l.classes[last]
	} else if at > last {
		return last
	}
	l.classes[last] = class
	return last - 1
}

// find returns the place of a class, or -1.
func (l *shortlist) find(class int32) int {
	for i, listed := range &l.classes {
		if listed == class {
			return i
		}
	}
	return -1
}

const (
	// plainLimit and nameLimit are the most bits that a word can count against a language. Lighter words have less.
	plainLimit, nameLimit = 8, 4
	// lenderPrior is how much a language's prior says of its words being borrowed.
	lenderPrior = 1.5
	// A run of more than maxWordLetters is taken for words of wordLetters with no spaces between them.
	maxWordLetters, wordLetters = 24, 6
	// maxExactRows is how many rows a word may have for half its product with a class to fit 16 bits.
	maxExactRows = 60
)

// limitOf returns the most that a word may count against a language, beside how well it suits any.
func limitOf(word *text.Word) int32 {
	limit := int32(plainLimit * oneBit)
	if word.Weight != text.Plain {
		limit = nameLimit * oneBit / text.Name * int32(word.Weight)
	}
	if letters := int32(min(word.Letters(), 60)); word.HasIdeograph() {
		limit *= (letters + 1) / 2
	} else if letters > maxWordLetters {
		limit *= letters / wordLetters
	}
	return limit
}

// scoreTerms sets the evidence of a part's terms and of its shortlist. scale is the bits that a unit of weight and product is worth.
//
// A word is the text's own language, or else borrowed from any. So no class gets less for it than the best does, with its prior, less a limit.
func (e *Engine) scoreTerms(p *profile.Profile, part *part, table *profile.Table, scale float32) {
	const extraBits = 6 // of a factor, below a score's last place
	var sums [8]int16
	var priors [2][4]int32
	w := &e.shortWeights
	for i, number := range &part.classes {
		at, lane := uint32(table.FirstClass+number)%profile.MaxClasses, profile.Interleaved(int32(i))&7
		w[lane], sums[lane] = p.ByClass[at], p.Classes[at].WeightSum
		priors[i/4][i%4] = int32(p.Classes[at].Prior) * (lenderPrior * oneBit / lastPlace / profile.PriorUnit)
	}
	weightSums, unitFactor := archsimd.LoadInt16x8Array(&sums), scale*(2*oneBit/lastPlace<<extraBits)
	evenPriors, oddPriors := archsimd.LoadInt32x4Array(&priors[0]), archsimd.LoadInt32x4Array(&priors[1])
	// One word of two has no majority against it, so it may count for more.
	limitFactor := int32(1)
	if part.endTerm-part.firstTerm == 2 {
		limitFactor = 2
	}
	var evenTotal, oddTotal archsimd.Int32x4
	for at := part.firstTerm; at < part.endTerm; at++ {
		t := &e.terms.all[uint32(at)%maxTerms]
		x0, x1 := widen(&t.ones[0])
		x2, x3 := widen(&t.ones[1])
		x4, x5 := widen(&t.ones[2])
		x6, x7 := widen(&t.ones[3])
		rows, weight := t.rows, t.weight
		if rows > maxExactRows {
			// A long word's counts are centred and divided by 4.
			middle := archsimd.BroadcastInt16x8(rows/2 - 2)
			x0, x1, x2, x3 = x0.Sub(middle).ShiftAllRight(2), x1.Sub(middle).ShiftAllRight(2), x2.Sub(middle).ShiftAllRight(2), x3.Sub(middle).ShiftAllRight(2)
			x4, x5, x6, x7 = x4.Sub(middle).ShiftAllRight(2), x5.Sub(middle).ShiftAllRight(2), x6.Sub(middle).ShiftAllRight(2), x7.Sub(middle).ShiftAllRight(2)
			rows, weight = 0, 4*weight
		}
		var products [shortlisted][8]int16
		for class := range w {
			v := unsafe.Pointer(&w[class])
			times(v, 0, x0).Add(times(v, 16, x1)).Add(times(v, 32, x2)).Add(times(v, 48, x3)).
				Add(times(v, 64, x4)).Add(times(v, 80, x5)).Add(times(v, 96, x6)).Add(times(v, 112, x7)).StoreArray(&products[class])
		}
		low := foldPairs(foldLanes(&products[0], &products[1]), foldLanes(&products[2], &products[3]))
		high := foldPairs(foldLanes(&products[4], &products[5]), foldLanes(&products[6], &products[7]))
		halves := low.SetElem(1, high.GetElem(0)).ReshapeToUint16s().Add(high.SetElem(0, low.GetElem(1)).ReshapeToUint16s()).BitsToInt16()
		// A row's signs are twice its bits less one, so this is half the product. Partial sums may wrap.
		even, odd := unzip(halves.Sub(weightSums.Mul(archsimd.BroadcastInt16x8(rows >> 1))).Sub(weightSums.ShiftAllRight(1).Mul(archsimd.BroadcastInt16x8(rows & 1))))
		factors := archsimd.BroadcastInt32x4(int32(unitFactor * float32(weight)))
		even, odd = even.Mul(factors).ShiftAllRight(extraBits), odd.Mul(factors).ShiftAllRight(extraBits)
		// A name is as likely to be from any language.
		word := &e.Scanner.Words[t.word%text.MaxUnits]
		isPlain := archsimd.BroadcastInt32x4(-int32(word.Weight / text.Plain))
		floor := archsimd.BroadcastInt32x4(laneMax(even.Add(evenPriors.And(isPlain)).Max(odd.Add(oddPriors.And(isPlain)))) - limitOf(word)/lastPlace*limitFactor)
		even, odd = even.Max(floor).Sub(floor), odd.Max(floor).Sub(floor)
		even.StoreArray(&t.evidence[0])
		odd.StoreArray(&t.evidence[1])
		evenTotal, oddTotal = evenTotal.Add(even), oddTotal.Add(odd)
	}
	evenTotal.StoreArray(&part.evidence[0])
	oddTotal.StoreArray(&part.evidence[1])
}

// foldLanes adds neighbouring lanes: those of a into the even lanes, and those of b into the odd.
func foldLanes(a, b *[8]int16) archsimd.Uint64x2 {
	x, y := archsimd.LoadInt16x8Array(a).ToBits().ReshapeToUint32s(), archsimd.LoadInt16x8Array(b).ToBits().ReshapeToUint32s()
	return x.Add(x.ShiftAllLeft(16)).ShiftAllRight(16).Or(y.Add(y.ShiftAllRight(16)).ShiftAllLeft(16)).ReshapeToUint64s()
}

// foldPairs is foldLanes for pairs of lanes.
func foldPairs(a, b archsimd.Uint64x2) archsimd.Uint64x2 {
	x := a.ReshapeToUint16s().Add(a.ShiftAllLeft(32).ReshapeToUint16s()).ReshapeToUint64s().ShiftAllRight(32)
	return x.Or(b.ReshapeToUint16s().Add(b.ShiftAllRight(32).ReshapeToUint16s()).ReshapeToUint64s().ShiftAllLeft(32))
}
