package draft

import (
	"math/bits"
	"slices"

	"isogloss/wasm/kernel/profile"
)

// NamesOf returns the fields of a label.
func NamesOf(p *profile.Profile, label int32) (names Names) {
	for field := range names {
		names[field] = string(p.Field(label, field))
	}
	return names
}

// TableOf returns a table as a draft, and the exact weights of its classes. The
// draft's classes have no weights yet: see Table.SetWeights.
func TableOf(p *profile.Profile, table *profile.Table) (draft Table, weights [][profile.Width]float64) {
	draft = Table{Density: int(table.Density), Scales: table.Scales, RowBytes: int(table.RowBytes)}
	for number, class := range p.Classes[table.FirstClass:][:table.Classes] {
		if class.Label == profile.Padding {
			break
		}
		draft.Classes, weights = append(draft.Classes, Class{Class: class}), append(weights, [profile.Width]float64{})
		for bit := range 8 * table.RowBytes {
			weights[number][bit] = float64(p.ByClass[int(table.FirstClass)+number][profile.Place(bit)])
		}
	}
	for _, factor := range table.Factors[:table.LookUps] {
		draft.KeyBits = append(draft.KeyBits, 64-bits.TrailingZeros64(factor))
	}
	if table.Rows == 0 {
		return draft, weights
	}
	for lanes := range slices.Chunk(p.LanesOf(table), int(table.Lanes())) {
		var row uint64
		for i, lane := range lanes {
			row |= uint64(uint16(lane|lane>>15)) << (16 * i)
		}
		draft.Rows = append(draft.Rows, row)
	}
	return draft, weights
}
