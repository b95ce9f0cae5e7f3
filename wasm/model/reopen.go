package model

import (
	"math/bits"
	"slices"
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
	if table.Rows == 0 {
		return draft, weights
	}
	for lanes := range slices.Chunk(p.lanesOf(table), int(table.Lanes())) {
		var row uint64
		for i, lane := range lanes {
			row |= uint64(uint16(lane|lane>>15)) << (16 * i)
		}
		draft.Rows = append(draft.Rows, row)
	}
	return draft, weights
}
