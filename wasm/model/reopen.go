package model

import (
	"math/bits"
	"unsafe"
)

// NamesOf returns the fields of a label.
func (p *Profile) NamesOf(label int32) (names Names) {
	for field := range names {
		names[field] = string(p.Field(label, field))
	}
	return names
}

// DraftOf returns a table as a draft, and the exact weights of its classes. The
// draft's classes have no weights yet: see DraftTable.SetWeights.
func (p *Profile) DraftOf(table *Table) (draft DraftTable, weights [][Width]float64) {
	draft = DraftTable{Density: int(table.Density), Scales: table.Scales, RowBytes: int(table.RowBytes)}
	for number, class := range p.Classes[table.FirstClass:][:table.Classes] {
		if class.Label == Padding {
			break
		}
		draft.Classes, weights = append(draft.Classes, DraftClass{Class: class}), append(weights, [Width]float64{})
		for bit := range 8 * table.RowBytes {
			weights[number][bit] = float64(*p.Weight(table, int32(number), Place(bit)))
		}
	}
	for _, factor := range table.Factors[:table.LookUps] {
		draft.KeyBits = append(draft.KeyBits, 64-bits.TrailingZeros64(factor))
	}
	for i := range uintptr(table.Rows) {
		row := (*Row)(unsafe.Add(p.RowsOf(table), i*unsafe.Sizeof(Row{})))
		draft.Rows = append(draft.Rows, row[0]|row[1]<<1)
	}
	return draft, weights
}
