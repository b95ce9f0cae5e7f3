package detect

import (
	"simd/archsimd"
	"unsafe"

	"isogloss/wasm/kernel/profile"
)

// A score is a logarithm in fixed point, whose lowest bits hold its class. So
// an integer maximum finds the best class too, and no two classes tie.
const (
	fractionBits = 19
	oneBit       = 1 << fractionBits
	// maxFactor keeps a likelihood within 2^28 of zero: 512 bits either way.
	maxFactor = 1<<13 - 1
	// scoreBias is added to every score, which is then positive.
	scoreBias = 1<<30 + 1<<29
	// notCandidate is subtracted from the score of a class that may not be answered.
	notCandidate = 1 << 30
	// lastPlace is the least difference between two scores, their classes apart.
	lastPlace    = profile.MaxTableClasses
	classMask    = profile.MaxTableClasses - 1
	minCandidate = scoreBias - notCandidate/2
)

// scores holds the scores of one table's classes.
type scores struct {
	products [profile.MaxTableClasses / 8][8]int16
	all      [profile.MaxTableClasses / 4][4]int32
	// candidates is all, minus notCandidate where that applies.
	candidates [profile.MaxTableClasses / 4][4]int32
	// leaders has the two greatest of all in each of eight lanes.
	leaders [4][4]int32
	// top is the greatest of all, and best the greatest of candidates.
	top, best int32
}

func classOf(score int32) int32 { return score & classMask }

func (s *scores) score(class int32) *int32     { return &s.all[class&classMask/4][class&3] }
func (s *scores) candidate(class int32) *int32 { return &s.candidates[class&classMask/4][class&3] }

// compute scores each class, given the bits that one unit of a class's product with the sum is worth.
// It leaves out the places below minShare of the mean size, which saves more time than it loses precision.
func (s *scores) compute(p *profile.Profile, table *profile.Table, sum *sum, options *CompiledOptions, hasIdeograph bool, scale, minShare float32) {
	shrink, count := sum.round(table, minShare)
	s.multiply(p.WeightsOf(table), sum, count, uintptr(table.Classes))
	factor := int32(maxFactor)
	if exact := scale * oneBit / shrink; exact < maxFactor {
		factor = int32(exact + 0.5)
	}
	first, end := table.FirstClass/4, (table.FirstClass+table.Classes)/4
	s.addPriors(factor, options.priors[first:end], options.penaltiesFor(hasIdeograph)[first:end])
}

func laneSum(x archsimd.Float32x4) float32 {
	return (x.GetElem(0) + x.GetElem(1)) + (x.GetElem(2) + x.GetElem(3))
}

func laneMax(x archsimd.Int32x4) int32 {
	x = x.Max(x.ToBits().ReshapeToUint64s().ShiftAllRight(32).ReshapeToUint32s().BitsToInt32())
	return max(x.GetElem(0), x.GetElem(2))
}

func times(weights unsafe.Pointer, offset uintptr, value archsimd.Int16x8) archsimd.Int16x8 {
	return archsimd.LoadInt16x8Array((*[8]int16)(unsafe.Add(weights, offset))).Mul(value)
}

// multiply sets products. It keeps eight places of the sum in registers while
// it runs through the classes. Partial sums may wrap; the totals cannot.
func (s *scores) multiply(weights []int16, sum *sum, count int, classes uintptr) {
	var kept archsimd.Int16x8
	base := unsafe.Pointer(&weights[0])
	for at := 0; at == 0 || at < count; at += 8 {
		v, place := (*[8]int16)(sum.values[at&56:]), (*[8]int32)(sum.places[at&56:])
		v0, v1, v2, v3 := archsimd.BroadcastInt16x8(v[0]), archsimd.BroadcastInt16x8(v[1]), archsimd.BroadcastInt16x8(v[2]), archsimd.BroadcastInt16x8(v[3])
		v4, v5, v6, v7 := archsimd.BroadcastInt16x8(v[4]), archsimd.BroadcastInt16x8(v[5]), archsimd.BroadcastInt16x8(v[6]), archsimd.BroadcastInt16x8(v[7])
		w0, w1, w2, w3 := unsafe.Add(base, place[0]), unsafe.Add(base, place[1]), unsafe.Add(base, place[2]), unsafe.Add(base, place[3])
		w4, w5, w6, w7 := unsafe.Add(base, place[4]), unsafe.Add(base, place[5]), unsafe.Add(base, place[6]), unsafe.Add(base, place[7])
		for i := uintptr(0); i < 2*classes; i += 32 {
			product := (*[2][8]int16)(unsafe.Add(unsafe.Pointer(&s.products), i))
			a, b, c, d, e, f, g, h := unsafe.Add(w0, i), unsafe.Add(w1, i), unsafe.Add(w2, i), unsafe.Add(w3, i), unsafe.Add(w4, i), unsafe.Add(w5, i), unsafe.Add(w6, i), unsafe.Add(w7, i)
			archsimd.LoadInt16x8Array(&product[0]).And(kept).
				Add(times(a, 0, v0)).Add(times(b, 0, v1)).Add(times(c, 0, v2)).Add(times(d, 0, v3)).
				Add(times(e, 0, v4)).Add(times(f, 0, v5)).Add(times(g, 0, v6)).Add(times(h, 0, v7)).StoreArray(&product[0])
			archsimd.LoadInt16x8Array(&product[1]).And(kept).
				Add(times(a, 16, v0)).Add(times(b, 16, v1)).Add(times(c, 16, v2)).Add(times(d, 16, v3)).
				Add(times(e, 16, v4)).Add(times(f, 16, v5)).Add(times(g, 16, v6)).Add(times(h, 16, v7)).StoreArray(&product[1])
		}
		kept = archsimd.BroadcastInt16x8(-1)
	}
}

// addPriors widens products to scores, and finds top and best.
func (s *scores) addPriors(factor int32, priors, penalties [][4]int32) {
	factors, noClass := archsimd.BroadcastInt32x4(factor), archsimd.BroadcastInt32x4(-profile.MaxTableClasses)
	var evenFirst, evenSecond, oddFirst, oddSecond, best archsimd.Int32x4
	all, candidates, penalties := s.all[:len(priors)], s.candidates[:len(priors)], penalties[:len(priors)]
	for i := 1; i < len(priors); i += 2 {
		even, odd := unzip(archsimd.LoadInt16x8Array(&s.products[uint(i)/2%uint(len(s.products))]))
		even = even.Mul(factors).And(noClass).Add(archsimd.LoadInt32x4Array(&priors[i-1]))
		odd = odd.Mul(factors).And(noClass).Add(archsimd.LoadInt32x4Array(&priors[i]))
		even.StoreArray(&all[i-1])
		odd.StoreArray(&all[i])
		evenFirst, evenSecond = evenFirst.Max(even), evenSecond.Max(evenFirst.Min(even))
		oddFirst, oddSecond = oddFirst.Max(odd), oddSecond.Max(oddFirst.Min(odd))
		even, odd = even.Sub(archsimd.LoadInt32x4Array(&penalties[i-1])), odd.Sub(archsimd.LoadInt32x4Array(&penalties[i]))
		even.StoreArray(&candidates[i-1])
		odd.StoreArray(&candidates[i])
		best = best.Max(even.Max(odd))
	}
	evenFirst.StoreArray(&s.leaders[0])
	evenSecond.StoreArray(&s.leaders[1])
	oddFirst.StoreArray(&s.leaders[2])
	oddSecond.StoreArray(&s.leaders[3])
	s.top, s.best = laneMax(evenFirst.Max(oddFirst)), laneMax(best)
}

// after returns the greatest of some scores that is below score. With none, it returns 0.
func after(candidates [][4]int32, score int32) int32 {
	// Those below wrap around to the top of the unsigned range.
	limit := archsimd.BroadcastInt32x4(score)
	var nearest archsimd.Uint32x4
	for i := 1; i < len(candidates); i += 2 {
		even, odd := archsimd.LoadInt32x4Array(&candidates[i-1]), archsimd.LoadInt32x4Array(&candidates[i])
		nearest = nearest.Max(even.Sub(limit).ToBits().Max(odd.Sub(limit).ToBits()))
	}
	gap := int32(max(nearest.GetElem(0), nearest.GetElem(1), nearest.GetElem(2), nearest.GetElem(3)))
	if gap >= 0 {
		return 0
	}
	return score + gap
}
