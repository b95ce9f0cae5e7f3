package detect

import (
	"simd/archsimd"
	"unsafe"

	"isogloss/wasm/kernel/profile"
	"isogloss/wasm/kernel/text"
)

// sum is the weighted sum of a text's rows.
type sum struct {
	// ones counts, for each profile.Place, the rows whose bit is set.
	ones [profile.Width / 4][4]int32
	// weightedKeys counts all keys. Both counts are weighted.
	weightedKeys int32
	maxWeight    uint8
	script       uint8
	hasIdeograph bool
}

// keys returns the text's length, counting a word of the greatest weight in full.
func (s *sum) keys() float32 { return float32(s.weightedKeys) / float32(s.maxWeight) }

// maxRunKeys is how many keys, of three rows each, a byte can count.
const maxRunKeys = 255 / 3

// add sums the rows of those words that are in the script.
func (s *sum) add(p *profile.Profile, scanner *text.Scanner, words []text.Word, script uint8) {
	table := &p.Tables[script%text.MaxScripts]
	s.weightedKeys, s.maxWeight, s.hasIdeograph = 0, 0, false
	// Neighbours of one weight have consecutive keys, so they make one run.
	for at := 0; at < len(words); {
		first := &words[at]
		from, end, hasIdeograph := first.FirstKey, first.EndKey, first.HasIdeograph()
		for at++; at < len(words) && words[at].Weight == first.Weight && words[at].Script == first.Script; at++ {
			end, hasIdeograph = words[at].EndKey, hasIdeograph || words[at].HasIdeograph()
		}
		if first.Script != script {
			continue
		}
		s.maxWeight, s.hasIdeograph = max(s.maxWeight, first.Weight), s.hasIdeograph || hasIdeograph
		for from < end {
			count := min(end-from, maxRunKeys)
			for lookUp := int32(0); lookUp < table.LookUps; lookUp += 3 {
				isFirst := s.weightedKeys|lookUp == 0
				s.addRun(p.RowsOf(table), table, (*[3]uint64)(table.Factors[lookUp:]), scanner.Keys[from:from+count], first.Weight, isFirst)
			}
			s.weightedKeys += int32(count) * int32(first.Weight)
			from += count
		}
	}
}

// rowAt loads a row. profile.RowOf is below count, so it stays inside the table.
func rowAt(rows unsafe.Pointer, key, factor uint64, count uint32, shift uint8) archsimd.Uint16x8 {
	return archsimd.LoadUint16x8Array((*[8]uint16)(unsafe.Add(rows, uintptr(profile.RowOf(key, factor, count))<<(shift%8))))
}

// addRun adds three rows for each key. The rows add up in their fields of two
// bits, the fields in bytes, and the bytes in ones.
func (s *sum) addRun(rows unsafe.Pointer, table *profile.Table, factors *[3]uint64, keys []uint64, weight uint8, isFirst bool) {
	first, second, third := factors[0], factors[1], factors[2]
	count, shift := table.Rows, table.RowShift
	field := archsimd.BroadcastUint16x8(0x0303)
	var bytes0, bytes1, bytes2, bytes3 archsimd.Uint16x8
	for _, key := range keys {
		fields := rowAt(rows, key, first, count, shift).Add(rowAt(rows, key, second, count, shift)).Add(rowAt(rows, key, third, count, shift))
		bytes0 = bytes0.Add(fields.And(field))
		bytes1 = bytes1.Add(fields.ShiftAllRight(2).And(field))
		bytes2 = bytes2.Add(fields.ShiftAllRight(4).And(field))
		bytes3 = bytes3.Add(fields.ShiftAllRight(6).And(field))
	}
	weights, kept := archsimd.BroadcastUint16x8(uint16(weight)), archsimd.BroadcastInt32x4(-1)
	if isFirst {
		kept = archsimd.BroadcastInt32x4(0)
	}
	var counts [4][8]uint16
	bytes0.StoreArray(&counts[0])
	bytes1.StoreArray(&counts[1])
	bytes2.StoreArray(&counts[2])
	bytes3.StoreArray(&counts[3])
	lowByte, lowHalf := archsimd.BroadcastUint16x8(0xFF), archsimd.BroadcastUint32x4(0xFFFF)
	for i := range counts {
		bytes, ones := archsimd.LoadUint16x8Array(&counts[i]), (*[4][4]int32)(s.ones[4*i:])
		even, odd := bytes.And(lowByte).Mul(weights).ReshapeToUint32s(), bytes.ShiftAllRight(8).Mul(weights).ReshapeToUint32s()
		addTo(&ones[0], kept, even.And(lowHalf))
		addTo(&ones[1], kept, odd.And(lowHalf))
		addTo(&ones[2], kept, even.ShiftAllRight(16))
		addTo(&ones[3], kept, odd.ShiftAllRight(16))
	}
}

func addTo(totals *[4]int32, kept archsimd.Int32x4, counts archsimd.Uint32x4) {
	archsimd.LoadInt32x4Array(totals).And(kept).Add(counts.BitsToInt32()).StoreArray(totals)
}
