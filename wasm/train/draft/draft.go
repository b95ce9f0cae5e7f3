// Package draft holds a profile in a form that is easy to build and to change, and encodes it.
package draft

import (
	"encoding/binary"
	"math"
	"slices"

	"isogloss/wasm/kernel/profile"
	"isogloss/wasm/kernel/text"
)

// Profile is what a file holds.
type Profile struct {
	Reliable float32
	Names    []Names
	Alphabet *text.Alphabet
	// Tables starts at text.Latin.
	Tables []Table
}

// Names is the fields of a label.
type Names [profile.FieldCount]string

// Table is a profile.Table. One without rows needs only Density and its class.
type Table struct {
	Density int
	Classes []Class
	// KeyBits is how many of a key's bits each look-up hashes.
	KeyBits    []int
	Scales     [profile.Knots]float32
	WeightBits int
	// Only the low RowBytes of each row, and the classes' weights for them, are stored.
	Rows     []uint64
	RowBytes int
}

// Class is a profile.Class and its weights, each of which is profile.Unpack(level, Step).
type Class struct {
	profile.Class
	Step   int32
	Levels [profile.Width]int8
}

// Encode returns the file, which is not compressed.
func (d *Profile) Encode() []byte {
	rows := 0
	for _, table := range d.Tables {
		rows += len(table.Rows)
	}
	file := binary.LittleEndian.AppendUint32(binary.LittleEndian.AppendUint64(nil, profile.Magic), profile.Version)
	file = appendNumber(append(file, make([]byte, profile.HeaderSize-len(file))...), rows)
	file = appendFloat(file, d.Reliable)
	var names []byte
	for _, fields := range d.Names {
		for _, field := range fields {
			names = append(append(names, field...), '\t')
		}
		names[len(names)-1] = '\n'
	}
	file = appendNumber(append(appendNumber(file, len(names)), names...), len(d.Tables))
	for i, table := range d.Tables {
		file = table.append(appendNumber(file, int(d.Alphabet.SymbolBits[text.Latin+i])))
	}
	file = appendAlphabet(file, d.Alphabet)
	Seal(file)
	return file
}

// Seal writes a file's length and checksum into its header.
func Seal(file []byte) {
	binary.LittleEndian.PutUint32(file[12:], uint32(len(file)))
	binary.LittleEndian.PutUint64(file[16:], profile.Checksum(file[profile.HeaderSize:]))
}

func (t *Table) append(file []byte) []byte {
	file = appendNumber(appendNumber(appendNumber(file, t.Density-1), len(t.Rows)), len(t.Classes))
	for _, class := range t.Classes {
		answer := 2 * int(class.Label-profile.Other)
		if class.NeedsIdeograph {
			answer++
		}
		file = append(appendNumber(file, answer), byte(int8(math.Round(float64(class.Prior)/profile.PriorStep))))
	}
	if len(t.Rows) == 0 {
		return file
	}
	file = appendNumber(appendNumber(file, t.RowBytes-1), len(t.KeyBits)/3-1)
	for _, bits := range t.KeyBits {
		file = appendNumber(file, min(bits, 64)-1)
	}
	for _, scale := range t.Scales {
		file = appendFloat(file, scale)
	}
	file = appendNumber(file, t.WeightBits-1)
	for _, class := range t.Classes {
		file = appendNumber(file, int(class.Step))
		// Eight levels fill WeightBits bytes exactly.
		for levels := range slices.Chunk(class.Levels[:8*t.RowBytes], 8) {
			var packed uint64
			for i, level := range levels {
				packed |= uint64(level) & (1<<t.WeightBits - 1) << (i * t.WeightBits)
			}
			file = appendLowBytes(file, packed, t.WeightBits)
		}
	}
	for _, row := range t.Rows {
		file = appendLowBytes(file, row, t.RowBytes)
	}
	return file
}

func appendNumber(file []byte, number int) []byte { return binary.AppendUvarint(file, uint64(number)) }

func appendFloat(file []byte, value float32) []byte {
	return binary.LittleEndian.AppendUint32(file, math.Float32bits(value))
}

func appendLowBytes(file []byte, value uint64, count int) []byte {
	return binary.LittleEndian.AppendUint64(file, value)[:len(file)+count]
}
