package detect

import (
	"simd/archsimd"
	"unsafe"

	"isogloss/wasm/kernel/profile"
	"isogloss/wasm/kernel/text"
)

// A term is a word that a text has once or more. Saying it again adds no evidence.
type term struct {
	// ones has a byte for each bit of a row: how many of the word's rows have it set.
	ones [4][8]uint16
	// evidence is what the word gives each class of the shortlist, in units of a score's last place.
	evidence [2][4]int32
	hash     uint64
	// slot is its place in terms.slots, and word the index of its first occurrence.
	slot, word   uint16
	rows, weight int16
	_            [16]byte
}

const (
	// A long part has firstTerms at once, and spreadTerms more spread evenly over it: more would seldom change the answer.
	// Any other new word says what the last term did.
	firstTerms, spreadTerms = 32, 224
	maxTerms                = maxParts * (firstTerms + spreadTerms)
	slots                   = 2 * maxTerms
)

// terms holds the terms of all the parts of a text.
type terms struct {
	all [maxTerms]term
	// slots is a hash table of indexes in all. It is never cleared: an entry counts only if its term points back.
	slots  [slots]uint16
	ofWord [text.MaxUnits]uint16
}

// collect finds the terms of a part's words, from part.firstTerm on. It returns the greatest weight.
func (e *Engine) collect(p *profile.Profile, part *part, table *profile.Table) (maxWeight int16) {
	t, first := &e.terms, uint16(part.firstTerm)
	count, words := first, e.wordsOf(part)
	for i, index := range words {
		word := &e.Scanner.Words[index%text.MaxUnits]
		hash := e.Scanner.Keys[word.EndKey-1]
		slot := uint16(hash) % slots
		found := t.slots[slot]
		for ; found-first < count-first && t.all[found%maxTerms].slot == slot; found = t.slots[slot] {
			if t.all[found%maxTerms].hash == hash {
				goto known
			}
			slot = (slot + 1) % slots
		}
		found = count - 1
		if (int(count-first)-firstTerms)*len(words) < i*spreadTerms {
			added := &t.all[count%maxTerms]
			added.hash, added.slot, added.word = hash, slot, index
			e.countRows(p, table, word, added)
			t.slots[slot], found, maxWeight = count, count, max(maxWeight, added.weight)
			count++
		}
	known:
		t.ofWord[index%text.MaxUnits] = found
	}
	part.endTerm = int32(count)
	return maxWeight
}

// longKeys is the length past which a word counts for no more.
const longKeys = 9

// rowAt loads a row. profile.RowOf is below count, so it stays inside the table.
func rowAt(rows unsafe.Pointer, key, factor uint64, count uint32, shift uint8) archsimd.Uint16x8 {
	return archsimd.LoadUint16x8Array((*[8]uint16)(unsafe.Add(rows, uintptr(profile.RowOf(key, factor, count))<<(shift%8))))
}

// countRows makes a term of a word. Only text without spaces has words that are too long to read whole.
func (e *Engine) countRows(p *profile.Profile, table *profile.Table, word *text.Word, t *term) {
	keys, weight := min(word.EndKey-word.FirstKey, table.MaxWordKeys), uint16(word.Weight)
	if weight == text.Identifier {
		keys = min(keys, longKeys)
	} else if keys > longKeys && keys <= maxWordLetters && !word.HasIdeograph() {
		weight = max(1, (weight*longKeys+keys/2)/keys)
	}
	t.rows, t.weight = int16(keys)*int16(table.LookUps), int16(weight)
	rows, count, shift, field := p.RowsOf(table), table.Rows, table.RowShift, archsimd.BroadcastUint16x8(0x0303)
	// Three rows add up in their fields of two bits, and the fields in bytes.
	var bytes0, bytes1, bytes2, bytes3 archsimd.Uint16x8
	for lookUp := int32(0); lookUp < table.LookUps; lookUp += 3 {
		factors := (*[3]uint64)(unsafe.Add(unsafe.Pointer(&table.Factors), 8*lookUp))
		first, second, third := factors[0], factors[1], factors[2]
		for at, end := word.EndKey-keys, word.EndKey; at != end; at++ {
			key := e.Scanner.Keys[at]
			fields := rowAt(rows, key, first, count, shift).Add(rowAt(rows, key, second, count, shift)).Add(rowAt(rows, key, third, count, shift))
			bytes0 = bytes0.Add(fields.And(field))
			bytes1 = bytes1.Add(fields.ShiftAllRight(2).And(field))
			bytes2 = bytes2.Add(fields.ShiftAllRight(4).And(field))
			bytes3 = bytes3.Add(fields.ShiftAllRight(6).And(field))
		}
	}
	bytes0.StoreArray(&t.ones[0])
	bytes1.StoreArray(&t.ones[1])
	bytes2.StoreArray(&t.ones[2])
	bytes3.StoreArray(&t.ones[3])
}

// widen returns the counts in a vector's even bytes, and those in its odd ones.
func widen(bytes *[8]uint16) (even, odd archsimd.Int16x8) {
	x := archsimd.LoadUint16x8Array(bytes)
	return x.ShiftAllLeft(8).ShiftAllRight(8).BitsToInt16(), x.ShiftAllRight(8).BitsToInt16()
}
