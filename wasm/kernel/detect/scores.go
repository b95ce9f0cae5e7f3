package detect

import (
	"math"
	"simd/archsimd"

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
	minCandidate = scoreBias - notCandidate/2
)

// scores holds the scores of one table's classes.
type scores struct {
	// rounded is the sum, scaled so that its product with any class fits 16 bits.
	rounded  [profile.Width / 4][4]int32
	products [profile.MaxTableClasses / profile.ClassGroup][2][8]int16
	all      [profile.MaxTableClasses / 4][4]int32
	// candidates is all, minus notCandidate where that applies.
	candidates [profile.MaxTableClasses / 4][4]int32
	// top is the greatest of all, and best the greatest of candidates.
	top, best int32
	_         [2]int32
}

// compute scores each class, given the bits that one unit of a class's product with the sum is worth.
func (s *scores) compute(p *profile.Profile, table *profile.Table, sum *sum, options *CompiledOptions, scale float32) {
	shrink := s.round(table, sum)
	s.multiply(p.BlocksOf(table), int(table.Classes/profile.ClassGroup))
	factor := int32(maxFactor)
	if exact := scale * oneBit / shrink; exact < maxFactor {
		factor = int32(exact + 0.5)
	}
	penalties := &options.penalties[0]
	if !sum.hasIdeograph {
		penalties = &options.penalties[1]
	}
	first, end := table.FirstClass/4, (table.FirstClass+table.Classes)/4
	s.addPriors(factor, options.priors[first:end], penalties[first:end])
}

// round sets rounded, and returns what it multiplied the sum of signs by.
func (s *scores) round(table *profile.Table, sum *sum) float32 {
	var signs [profile.Width / 4][4]float32
	var squares archsimd.Float32x4
	rows := archsimd.BroadcastInt32x4(sum.weightedKeys * table.LookUps)
	for i := range signs {
		ones := archsimd.LoadInt32x4Array(&sum.ones[i])
		balance := ones.Add(ones).Sub(rows).ConvertToFloat32()
		balance.StoreArray(&signs[i])
		squares = squares.Add(balance.Mul(balance))
	}
	// Classes have no weights for the lanes that a narrow row does not own.
	var byLane [4]float32
	squares.StoreArray(&byLane)
	total := float32(1)
	for _, lane := range byLane[:(table.RowBytes+1)/2] {
		total += lane
	}
	length := float32(math.Sqrt(float64(total)))
	// By Cauchy-Schwarz a product is at most the two lengths' product. Rounding adds at most 4 to this one.
	shrink := (math.MaxInt16/table.MaxClassNorm - 5) / length
	// Adding 1.5 x 2^23 leaves the nearest integer in a float's low bits.
	shrinks, rounder := archsimd.BroadcastFloat32x4(shrink), archsimd.BroadcastFloat32x4(3<<22)
	for i := range signs {
		archsimd.LoadFloat32x4Array(&signs[i]).Mul(shrinks).Add(rounder).ToBits().BitsToInt32().StoreArray(&s.rounded[i])
	}
	return shrink
}

func laneSum(x archsimd.Float32x4) float32 {
	return (x.GetElem(0) + x.GetElem(1)) + (x.GetElem(2) + x.GetElem(3))
}

func laneMax(x archsimd.Int32x4) int32 {
	return max(x.GetElem(0), x.GetElem(1), x.GetElem(2), x.GetElem(3))
}

func times(weights *[8]int16, value archsimd.Int16x8) archsimd.Int16x8 {
	return archsimd.LoadInt16x8Array(weights).Mul(value)
}

// multiply sets products. It keeps eight places of the sum in registers while
// it runs through the classes. Partial sums may wrap; the totals cannot.
func (s *scores) multiply(blocks []profile.Block, groups int) {
	products := s.products[:groups]
	var kept archsimd.Int16x8
	for place := 0; place < profile.Width/4; place += 2 {
		low, high := &s.rounded[place], &s.rounded[place+1]
		v0, v1 := archsimd.BroadcastInt16x8(int16(low[0])), archsimd.BroadcastInt16x8(int16(low[1]))
		v2, v3 := archsimd.BroadcastInt16x8(int16(low[2])), archsimd.BroadcastInt16x8(int16(low[3]))
		v4, v5 := archsimd.BroadcastInt16x8(int16(high[0])), archsimd.BroadcastInt16x8(int16(high[1]))
		v6, v7 := archsimd.BroadcastInt16x8(int16(high[2])), archsimd.BroadcastInt16x8(int16(high[3]))
		run := blocks[place/2*groups:][:len(products)]
		for group := range products {
			b, product := &run[group], &products[group]
			archsimd.LoadInt16x8Array(&product[0]).And(kept).
				Add(times(&b[0][0], v0)).Add(times(&b[1][0], v1)).Add(times(&b[2][0], v2)).Add(times(&b[3][0], v3)).
				Add(times(&b[4][0], v4)).Add(times(&b[5][0], v5)).Add(times(&b[6][0], v6)).Add(times(&b[7][0], v7)).
				StoreArray(&product[0])
			archsimd.LoadInt16x8Array(&product[1]).And(kept).
				Add(times(&b[0][1], v0)).Add(times(&b[1][1], v1)).Add(times(&b[2][1], v2)).Add(times(&b[3][1], v3)).
				Add(times(&b[4][1], v4)).Add(times(&b[5][1], v5)).Add(times(&b[6][1], v6)).Add(times(&b[7][1], v7)).
				StoreArray(&product[1])
		}
		kept = archsimd.BroadcastInt16x8(-1)
	}
}

// addPriors widens products to scores, and finds top and best.
func (s *scores) addPriors(factor int32, priors, penalties [][4]int32) {
	factors, noClass := archsimd.BroadcastInt32x4(factor), archsimd.BroadcastInt32x4(-profile.MaxTableClasses)
	var top, best archsimd.Int32x4
	all, candidates, penalties := s.all[:len(priors)], s.candidates[:len(priors)], penalties[:len(priors)]
	for i := 1; i < len(priors); i += 2 {
		pairs := archsimd.LoadInt16x8Array(&s.products[uint(i)/4%uint(len(s.products))][i/2%2]).ToBits().ReshapeToUint32s().BitsToInt32()
		even := pairs.ShiftAllLeft(16).ShiftAllRight(16).Mul(factors).And(noClass).Add(archsimd.LoadInt32x4Array(&priors[i-1]))
		odd := pairs.ShiftAllRight(16).Mul(factors).And(noClass).Add(archsimd.LoadInt32x4Array(&priors[i]))
		even.StoreArray(&all[i-1])
		odd.StoreArray(&all[i])
		top = top.Max(even.Max(odd))
		even, odd = even.Sub(archsimd.LoadInt32x4Array(&penalties[i-1])), odd.Sub(archsimd.LoadInt32x4Array(&penalties[i]))
		even.StoreArray(&candidates[i-1])
		odd.StoreArray(&candidates[i])
		best = best.Max(even.Max(odd))
	}
	s.top, s.best = laneMax(top), laneMax(best)
}

// after returns the greatest of candidates that is below score. With none, it returns 0.
func (s *scores) after(table *profile.Table, score int32) int32 {
	// Those below wrap around to the top of the unsigned range.
	limit := archsimd.BroadcastInt32x4(score)
	var nearest archsimd.Uint32x4
	candidates := s.candidates[:table.Classes/4]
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
