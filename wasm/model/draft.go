package model

import (
	"encoding/binary"
	"math"
	"slices"

	"isogloss/wasm/text"
)

// Draft is a profile in a form that is easy to build and to change.
type Draft struct {
	Reliable float32
	Names    []Names
	Alphabet *text.Alphabet
	// Tables starts at text.Latin.
	Tables []DraftTable
}

// Names is the fields of a label.
type Names [fieldCount]string

// DraftTable is a Table. One without rows needs only Density and its class.
type DraftTable struct {
	Density int
	Classes []DraftClass
	// KeyBits is how many of a key's bits each look-up hashes.
	KeyBits    []int
	Scales     [Knots]float32
	WeightBits int
	// Only the low RowBytes of each row, and the classes' weights for them, are stored.
	Rows     []uint64
	RowBytes int
}

// DraftClass is a Class and its weights, each of which is Unpack(level, Step).
type DraftClass struct {
	Class
	Step   int32
	Levels [Width]int8
}

// Encode returns the file, which is not compressed.
func (d *Draft) Encode() []byte {
	rows := 0
	for _, table := range d.Tables {
		rows += len(table.Rows)
	}
	file := binary.LittleEndian.AppendUint32(binary.LittleEndian.AppendUint64(nil, magic), Version)
	file = appendNumber(append(file, make([]byte, HeaderSize-len(file))...), rows)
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
	binary.LittleEndian.PutUint64(file[16:], Checksum(file[HeaderSize:]))
}

func (t *DraftTable) append(file []byte) []byte {
	file = appendNumber(appendNumber(appendNumber(file, t.Density-1), len(t.Rows)), len(t.Classes))
	for _, class := range t.Classes {
		answer := 2 * int(class.Label-Other)
		if class.NeedsIdeograph {
			answer++
		}
		file = append(appendNumber(file, answer), byte(int8(math.Round(float64(class.Prior)/priorStep))))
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
