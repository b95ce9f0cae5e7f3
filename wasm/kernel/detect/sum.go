package detect

import (
	"math"
	"simd/archsimd"

	"isogloss/wasm/kernel/profile"
	"isogloss/wasm/kernel/text"
)

// sum is the weighted sum of a text's rows, as signs. It has each eight places as their even ones and then their odd ones.
type sum struct {
	signs [profile.Width / 4][4]float32
	// rounded is signs, scaled so that its product with any class fits 16 bits.
	rounded [profile.Width / 4][4]int32
	// places and values are those of the places that are multiplied, padded to eights with zeros.
	places [profile.Width + 16]int32
	values [profile.Width + 32]int16
}

// add sets the sum to that of some terms, and returns their weighted number of rows.
func (s *sum) add(terms []term) (weightedRows int32) {
	// Sixteen bits hold the counts of most texts.
	const maxBatchRows = math.MaxInt16 - math.MaxUint8*text.Plain
	var kept archsimd.Uint32x4
	for at := 0; at < len(terms); kept = archsimd.BroadcastUint32x4(math.MaxUint32) {
		var t0, t1, t2, t3, t4, t5, t6, t7 archsimd.Int16x8
		rows := int32(0)
		for ; at < len(terms) && rows <= maxBatchRows; at++ {
			t := &terms[at]
			weight := archsimd.BroadcastInt16x8(t.weight)
			x0, x1 := widen(&t.ones[0])
			x2, x3 := widen(&t.ones[1])
			x4, x5 := widen(&t.ones[2])
			x6, x7 := widen(&t.ones[3])
			t0, t1, t2, t3 = t0.Add(x0.Mul(weight)), t1.Add(x1.Mul(weight)), t2.Add(x2.Mul(weight)), t3.Add(x3.Mul(weight))
			t4, t5, t6, t7 = t4.Add(x4.Mul(weight)), t5.Add(x5.Mul(weight)), t6.Add(x6.Mul(weight)), t7.Add(x7.Mul(weight))
			rows += int32(t.weight) * int32(t.rows)
		}
		var ones [profile.Width / 8][8]int16
		t0.StoreArray(&ones[0])
		t1.StoreArray(&ones[1])
		t2.StoreArray(&ones[2])
		t3.StoreArray(&ones[3])
		t4.StoreArray(&ones[4])
		t5.StoreArray(&ones[5])
		t6.StoreArray(&ones[6])
		t7.StoreArray(&ones[7])
		all := archsimd.BroadcastInt16x8(int16(rows))
		for i := range ones {
			x := archsimd.LoadInt16x8Array(&ones[i])
			even, odd := unzip(x.Add(x).Sub(all))
			addTo(&s.signs[2*i], kept, even)
			addTo(&s.signs[2*i+1], kept, odd)
		}
		weightedRows += rows
	}
	return weightedRows
}

// unzip returns a vector's even lanes and its odd ones.
func unzip(x archsimd.Int16x8) (even, odd archsimd.Int32x4) {
	pairs := x.ToBits().ReshapeToUint32s().BitsToInt32()
	return pairs.ShiftAllLeft(16).ShiftAllRight(16), pairs.ShiftAllRight(16)
}

func addTo(totals *[4]float32, kept archsimd.Uint32x4, more archsimd.Int32x4) {
	archsimd.LoadFloat32x4Array(totals).ToBits().And(kept).BitsToFloat32().Add(more.ConvertToFloat32()).StoreArray(totals)
}

// round scales the sum to integers, and returns what it multiplied it by. It lists the places whose
// size is at least a share of the mean, and returns their count.
func (s *sum) round(table *profile.Table, minShare float32) (shrink float32, count int) {
	var squares archsimd.Float32x4
	for i := range s.signs {
		x := archsimd.LoadFloat32x4Array(&s.signs[i])
		squares = squares.Add(x.Mul(x))
	}
	// Classes have no weights for the lanes that a narrow row does not own.
	var byLane [4]float32
	squares.StoreArray(&byLane)
	total, lanes := float32(1), uint32(table.RowBytes+1)/2
	for lane := range lanes {
		total += byLane[lane%4]
	}
	// By Cauchy-Schwarz a product is at most the two norms' product. Rounding adds at most 4 to this one.
	norm := math.MaxInt16/table.MaxClassNorm - 5
	shrink = norm / float32(math.Sqrt(float64(total)))
	// Adding 1.5 x 2^23 leaves the nearest integer in a float's low bits.
	shrinks, rounder := archsimd.BroadcastFloat32x4(shrink), archsimd.BroadcastFloat32x4(3<<22)
	for i := range s.signs {
		archsimd.LoadFloat32x4Array(&s.signs[i]).Mul(shrinks).Add(rounder).ToBits().BitsToInt32().StoreArray(&s.rounded[i])
	}
	threshold, stride := int32(0), 2*table.Classes
	if lanes == 4 {
		threshold = int32(norm * minShare / 8)
	}
	for lane := range lanes {
		place := 2 * int32(lane) * stride
		for i := 0; i < len(s.rounded); i += 2 {
			even, odd := int16(s.rounded[i][lane%4]), int16(s.rounded[i+1][lane%4])
			s.places[count&63], s.values[count&63] = place, even
			count += int(uint32(threshold*threshold-1-int32(even)*int32(even)) >> 31)
			s.places[count&63], s.values[count&63] = place+stride, odd
			count += int(uint32(threshold*threshold-1-int32(odd)*int32(odd)) >> 31)
			place += 8 * stride
		}
	}
	*(*[8]int16)(s.values[count:]), *(*[8]int32)(s.places[count:]) = [8]int16{}, [8]int32{}
	return shrink, count
}
